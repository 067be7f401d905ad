! Laws, engines and dialects by name, from the C library's tables; and the reports of failures.
module portrand_laws
    use, intrinsic :: iso_c_binding
    use portrand_c
    implicit none

    integer(c_int), parameter :: out_of_range = 104

    ! Its name and parameters are checked by the call that uses it.
    type :: portrand_law
        private
        character(32) :: name = ''
        integer :: given = 0
        real(c_double) :: reals(3) = 0
        integer(c_long_long) :: integers(3) = 0
        logical :: is_integer(3) = .false.
    end type

    interface portrand_law
        module procedure law_named
    end interface

    character(256), private :: last_message = ''
    !$omp threadprivate(last_message)

contains

    ! Why the last call failed.
    function portrand_message() result(message)
        character(:), allocatable :: message
        message = trim(last_message)
    end function

    integer(c_int) function refused(cause)
        character(*), intent(in) :: cause
        last_message = cause
        refused = out_of_range
    end function

    integer(c_int) function explained(status)
        integer(c_int), intent(in) :: status
        if (status /= 0) last_message = text_at(portrandGetLastErrorMessage())
        explained = status
    end function

    subroutine report(status, stat)
        integer(c_int), intent(in) :: status
        integer, intent(out), optional :: stat
        if (present(stat)) then
            stat = status
        else if (status /= 0) then
            error stop 'portrand: '//portrand_message()
        end if
    end subroutine

    character(256) function text_at(address) result(text)
        type(c_ptr), intent(in) :: address
        character(kind=c_char), pointer :: letters(:)
        integer :: i
        call c_f_pointer(address, letters, [len(text)])
        text = ''
        do i = 1, len(text)
            if (letters(i) == c_null_char) exit
            text(i:i) = letters(i)
        end do
    end function

    ! In lower case, and with _ for -.
    pure function folded(name)
        character(*), intent(in) :: name
        character(len(name)) :: folded
        integer :: i
        folded = name
        do i = 1, len(name)
            if (name(i:i) >= 'A' .and. name(i:i) <= 'Z') folded(i:i) = achar(iachar(name(i:i)) + 32)
            if (name(i:i) == '-') folded(i:i) = '_'
        end do
    end function

    integer(c_long_long) function integer_of(number)
        class(*), intent(in) :: number
        select type (number)
        type is (integer(c_int32_t))
            integer_of = number
        type is (integer(c_int64_t))
            integer_of = number
        class default
            error stop 'portrand: an integer of 32 or 64 bits is needed'
        end select
    end function

    function integers_of(numbers) result(integers)
        class(*), intent(in) :: numbers(:)
        integer(c_long_long) :: integers(size(numbers))
        integer :: i
        integers = [(integer_of(numbers(i)), i=1, size(numbers))]
    end function

    integer(c_int) function type_of(mold)
        class(*), intent(in) :: mold
        type_of = 0
        select type (mold)
        type is (real(c_float))
            type_of = f32
        type is (real(c_double))
            type_of = f64
        type is (integer(c_int8_t))
            type_of = i8
        type is (integer(c_int32_t))
            type_of = i32
        type is (integer(c_int64_t))
            type_of = i64
        end select
    end function

    type(portrand_law) function law_named(name, first, second, third) result(law)
        character(*), intent(in) :: name
        class(*), intent(in), optional :: first, second, third
        law%name = folded(name)
        if (present(first)) call add(first)
        if (present(second)) call add(second)
        if (present(third)) call add(third)
    contains
        subroutine add(number)
            class(*), intent(in) :: number
            law%given = law%given + 1
            select type (number)
            type is (real(c_float))
                law%reals(law%given) = number
            type is (real(c_double))
                law%reals(law%given) = number
            class default
                law%integers(law%given) = integer_of(number)
                law%reals(law%given) = real(integer_of(number), c_double)
                law%is_integer(law%given) = .true.
            end select
        end subroutine
    end function

    ! Sets parameter i, whose kind is a portrandParameterKind_t.
    integer(c_int) function set_parameter(law, i, it, words) result(status)
        type(portrand_law), intent(in) :: law
        integer, intent(in) :: i
        type(c_parameter_info), intent(in) :: it
        integer(c_int32_t), intent(inout) :: words(0:)
        integer(c_long_long) :: whole
        integer :: at

        at = int(it%offset/4)
        whole = merge(law%integers(i), int(it%initial, c_long_long), i <= law%given)
        status = 0
        if (any(it%kind == [0, 5])) then
            words(at:at + 1) = transfer(merge(law%reals(i), it%initial, i <= law%given), words)
        else if (any(it%kind == [4, 7])) then
            status = refused('Fortran has no laws that take weights')
        else if (i <= law%given .and. .not. law%is_integer(i)) then
            status = refused('the '//trim(text_at(it%meaning))//' must be an integer')
        else if (any(it%kind == [2, 6])) then
            words(at:at + 1) = transfer(whole, words)
        else if (shiftr(whole, 32) /= 0) then
            status = refused('the '//trim(text_at(it%meaning))//' must be from 0 to 2^32 - 1')
        else
            words(at) = int(merge(whole - 2_c_long_long**32, whole, whole > huge(words)), c_int32_t)
        end if
    end function

    integer(c_int) function law_for(law, type, of_generator, typed) result(status)
        type(portrand_law), intent(in) :: law
        integer(c_int), intent(in) :: type
        logical, intent(in) :: of_generator
        type(c_law), intent(out) :: typed
        type(c_law_info), pointer :: row
        type(c_parameter_info), pointer :: it
        type(c_ptr), pointer :: parameters(:)
        integer(c_int32_t) :: words(storage_size(typed)/32)
        integer(c_size_t) :: index
        integer :: i

        index = 1
        do
            if (.not. c_associated(portrandGetLawInfo(index))) then
                status = refused('there is no law named "'//trim(law%name)//'"')
                return
            end if
            call c_f_pointer(portrandGetLawInfo(index), row)
            if (text_at(row%name) == law%name) exit
            index = index + 1
        end do
        call c_f_pointer(row%parameters, parameters, [size(law%reals) + 1])
        words = 0
        status = 0
        do i = 1, size(parameters)
            if (status /= 0 .or. .not. c_associated(parameters(i))) exit
            call c_f_pointer(parameters(i), it)
            status = set_parameter(law, i, it, words)
        end do
        if (status == 0 .and. law%given >= i) status = refused(trim(law%name)//' has fewer parameters')
        typed = transfer(words, typed)
        typed%distribution = row%distribution
        typed%type = type
        ! Fortran has no unsigned integers. These values mean the same in signed ones.
        if (type == i32 .and. any(law%name == ['bits   ', 'poisson'])) typed%type = u32
        if (type == i64 .and. law%name == 'bits') typed%type = u64
        if (of_generator .and. law%given < 3) typed%interval = 1
    end function

    integer(c_int) function find_engine(name, number) result(status)
        character(*), intent(in) :: name
        integer(c_int), intent(out) :: number
        type(c_rng_info), pointer :: row
        integer(c_size_t) :: index
        index = 0
        status = 0
        do while (c_associated(portrandGetRngInfo(index)))
            call c_f_pointer(portrandGetRngInfo(index), row)
            number = row%type
            if (folded(text_at(row%name)) == folded(name)) return
            index = index + 1
        end do
        status = refused('there is no generator named "'//name//'"')
    end function

    integer(c_int) function find_dialect(name, number) result(status)
        character(*), intent(in) :: name
        integer(c_int), intent(out) :: number
        number = findloc(folded(name) == ['own    ', 'curand ', 'rocrand'], .true., 1) - 1
        status = 0
        if (number < 0) status = refused('the dialect must be own, curand or rocrand')
    end function

end module
