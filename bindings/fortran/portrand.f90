! portrand for Fortran 2018: generators, keys and fills. docs/fortran.md describes it.
!
! A call that fails stops the program with its message, unless it is given `stat`.
module portrand
    use, intrinsic :: iso_c_binding
    use portrand_c
    use portrand_laws
    implicit none
    private

    public :: portrand_generator, portrand_key, portrand_law, portrand_message
    public :: portrand_create, portrand_destroy, portrand_generate, portrand_fill, portrand_fold_in
    public :: portrand_allocate, portrand_free, portrand_copy

    type :: portrand_generator
        private
        type(c_ptr) :: handle = c_null_ptr
        logical :: on_host = .true.
    end type

    interface portrand_key
        module procedure key_of_seed
    end interface

    interface portrand_generate
        module procedure generate_f32, generate_f64, generate_i32, generate_i64, generate_on_device
    end interface

    interface portrand_fill
        module procedure fill_f32, fill_f64, fill_i8, fill_i32, fill_i64, fill_on_device
    end interface

contains

    type(portrand_key) function key_of_seed(seed) result(key)
        class(*), intent(in) :: seed
        key%seed = integer_of(seed)
        key%stream = 0
    end function

    type(portrand_key) function portrand_fold_in(key, i) result(child)
        type(portrand_key), intent(in) :: key
        class(*), intent(in) :: i
        child = portrandKeyFoldIn(key, integer_of(i))
    end function

    subroutine portrand_create(generator, engine, seed, dialect, offset, dimensions, on_device, stream, stat)
        type(portrand_generator), intent(inout) :: generator
        character(*), intent(in) :: engine
        class(*), intent(in), optional :: seed, offset
        character(*), intent(in), optional :: dialect
        integer, intent(in), optional :: dimensions
        logical, intent(in), optional :: on_device
        type(c_ptr), intent(in), optional :: stream
        integer, intent(out), optional :: stat
        type(portrand_generator) :: made
        integer(c_int) :: status, number, dialect_number

        if (present(on_device)) made%on_host = .not. on_device
        status = find_engine(engine, number)
        if (status == 0 .and. made%on_host) then
            status = explained(portrandCreatePortableGeneratorHost(made%handle, number))
        else if (status == 0) then
            status = explained(portrandCreatePortableGenerator(made%handle, number))
        end if
        if (status == 0 .and. present(dialect)) then
            status = find_dialect(dialect, dialect_number)
            if (status == 0) status = explained(portrandSetGeneratorDialect(made%handle, dialect_number))
        end if
        if (status == 0 .and. present(dimensions)) then
            status = explained(portrandSetQuasiRandomGeneratorDimensions(made%handle, dimensions))
        end if
        if (status == 0 .and. present(seed)) then
            status = explained(portrandSetPseudoRandomGeneratorSeed(made%handle, integer_of(seed)))
        end if
        if (status == 0 .and. present(offset)) then
            status = explained(portrandSetGeneratorOffset(made%handle, integer_of(offset)))
        end if
        if (status == 0 .and. present(stream)) status = explained(portrandSetStream(made%handle, stream))
        if (status == 0) then
            call portrand_destroy(generator)
            generator = made
        else
            call portrand_destroy(made)
        end if
        call report(status, stat)
    end subroutine

    subroutine portrand_destroy(generator)
        type(portrand_generator), intent(inout) :: generator
        call report(explained(portrandDestroyGenerator(generator%handle)))
        generator%handle = c_null_ptr
    end subroutine

    subroutine generate(generator, law, type, address, count, on_host, stat)
        type(portrand_generator), intent(in) :: generator
        type(portrand_law), intent(in) :: law
        integer(c_int), intent(in) :: type
        type(c_ptr), intent(in) :: address
        integer(c_size_t), intent(in) :: count
        logical, intent(in) :: on_host
        integer, intent(out), optional :: stat
        type(c_law) :: typed
        integer(c_int) :: status

        status = law_for(law, type, .true., typed)
        if (status == 0 .and. (on_host .neqv. generator%on_host)) then
            status = refused('a generator fills arrays, or with on_device a c_ptr, but not the other')
        end if
        if (status == 0) status = explained(portrandGeneratorFill(generator%handle, typed, address, count))
        call report(status, stat)
    end subroutine

    ! Fortran's first axis is the fastest, so C gets the axes in the other order.
    subroutine fill(key, law, type, address, count, whole, first, options, stat)
        type(portrand_key), intent(in) :: key
        type(portrand_law), intent(in) :: law
        integer(c_int), intent(in) :: type
        type(c_ptr), intent(in) :: address
        integer(c_long_long), intent(in) :: count(:)
        class(*), intent(in), optional :: whole(:), first(:)
        type(c_options), intent(in) :: options
        integer, intent(out), optional :: stat
        type(c_law) :: typed
        type(c_shard) :: shard
        integer(c_int) :: status
        integer :: axis, rank

        rank = size(count)
        status = law_for(law, type, .false., typed)
        if (rank > size(shard%count)) status = refused('an array has at most 8 dimensions')
        if (present(whole) .neqv. present(first)) status = refused('give both whole and first, or neither')
        if (status == 0 .and. present(whole)) then
            if (size(whole) /= rank .or. size(first) /= rank) then
                status = refused('whole and first need a number for each dimension')
            else if (any(integers_of(first) < 1)) then
                status = refused('first counts from 1')
            else
                shard%shape(rank:1:-1) = integers_of(whole)
                shard%start(rank:1:-1) = integers_of(first) - 1
            end if
        else if (status == 0) then
            shard%shape(:rank) = count(rank:1:-1)
        end if
        if (status == 0) then
            shard%rank = rank
            shard%count(:rank) = count(rank:1:-1)
            shard%strides(:rank) = [(product(count(:axis - 1)), axis=rank, 1, -1)]
            status = explained(portrandKeyFillShard(c_source(key=key), typed, address, shard, c_null_ptr, options))
        end if
        call report(status, stat)
    end subroutine

    type(c_ptr) function address_of(values)
        type(*), intent(in), contiguous, target :: values(..)
        address_of = c_null_ptr
        if (size(values, kind=c_size_t) > 0) address_of = c_loc(values)
    end function

    subroutine generate_f32(generator, law, values, stat)
        type(portrand_generator), intent(inout) :: generator
        type(portrand_law), intent(in) :: law
        real(c_float), intent(inout), contiguous, target :: values(..)
        integer, intent(out), optional :: stat
        call generate(generator, law, f32, address_of(values), size(values, kind=c_size_t), .true., stat)
    end subroutine

    subroutine generate_f64(generator, law, values, stat)
        type(portrand_generator), intent(inout) :: generator
        type(portrand_law), intent(in) :: law
        real(c_double), intent(inout), contiguous, target :: values(..)
        integer, intent(out), optional :: stat
        call generate(generator, law, f64, address_of(values), size(values, kind=c_size_t), .true., stat)
    end subroutine

    subroutine generate_i32(generator, law, values, stat)
        type(portrand_generator), intent(inout) :: generator
        type(portrand_law), intent(in) :: law
        integer(c_int32_t), intent(inout), contiguous, target :: values(..)
        integer, intent(out), optional :: stat
        call generate(generator, law, i32, address_of(values), size(values, kind=c_size_t), .true., stat)
    end subroutine

    subroutine generate_i64(generator, law, values, stat)
        type(portrand_generator), intent(inout) :: generator
        type(portrand_law), intent(in) :: law
        integer(c_int64_t), intent(inout), contiguous, target :: values(..)
        integer, intent(out), optional :: stat
        call generate(generator, law, i64, address_of(values), size(values, kind=c_size_t), .true., stat)
    end subroutine

    subroutine generate_on_device(generator, law, memory, mold, count, stat)
        type(portrand_generator), intent(inout) :: generator
        type(portrand_law), intent(in) :: law
        type(c_ptr), intent(in) :: memory
        class(*), intent(in) :: mold, count
        integer, intent(out), optional :: stat
        call generate(generator, law, type_of(mold), memory, int(integer_of(count), c_size_t), .false., stat)
    end subroutine

    subroutine fill_f32(key, law, values, whole, first, stat)
        type(portrand_key), intent(in) :: key
        type(portrand_law), intent(in) :: law
        real(c_float), intent(inout), contiguous, target :: values(..)
        class(*), intent(in), optional :: whole(:), first(:)
        integer, intent(out), optional :: stat
        call fill(key, law, f32, address_of(values), shape(values, c_long_long), whole, first, &
                  c_options(host=1), stat)
    end subroutine

    subroutine fill_f64(key, law, values, whole, first, stat)
        type(portrand_key), intent(in) :: key
        type(portrand_law), intent(in) :: law
        real(c_double), intent(inout), contiguous, target :: values(..)
        class(*), intent(in), optional :: whole(:), first(:)
        integer, intent(out), optional :: stat
        call fill(key, law, f64, address_of(values), shape(values, c_long_long), whole, first, &
                  c_options(host=1), stat)
    end subroutine

    subroutine fill_i8(key, law, values, whole, first, stat)
        type(portrand_key), intent(in) :: key
        type(portrand_law), intent(in) :: law
        integer(c_int8_t), intent(inout), contiguous, target :: values(..)
        class(*), intent(in), optional :: whole(:), first(:)
        integer, intent(out), optional :: stat
        call fill(key, law, i8, address_of(values), shape(values, c_long_long), whole, first, &
                  c_options(host=1), stat)
    end subroutine

    subroutine fill_i32(key, law, values, whole, first, stat)
        type(portrand_key), intent(in) :: key
        type(portrand_law), intent(in) :: law
        integer(c_int32_t), intent(inout), contiguous, target :: values(..)
        class(*), intent(in), optional :: whole(:), first(:)
        integer, intent(out), optional :: stat
        call fill(key, law, i32, address_of(values), shape(values, c_long_long), whole, first, &
                  c_options(host=1), stat)
    end subroutine

    subroutine fill_i64(key, law, values, whole, first, stat)
        type(portrand_key), intent(in) :: key
        type(portrand_law), intent(in) :: law
        integer(c_int64_t), intent(inout), contiguous, target :: values(..)
        class(*), intent(in), optional :: whole(:), first(:)
        integer, intent(out), optional :: stat
        call fill(key, law, i64, address_of(values), shape(values, c_long_long), whole, first, &
                  c_options(host=1), stat)
    end subroutine

    subroutine fill_on_device(key, law, memory, mold, count, whole, first, stream, stat)
        type(portrand_key), intent(in) :: key
        type(portrand_law), intent(in) :: law
        type(c_ptr), intent(in) :: memory
        class(*), intent(in) :: mold, count(:)
        class(*), intent(in), optional :: whole(:), first(:)
        type(c_ptr), intent(in), optional :: stream
        integer, intent(out), optional :: stat
        type(c_options) :: options
        if (present(stream)) options%stream = stream
        call fill(key, law, type_of(mold), memory, integers_of(count), whole, first, options, stat)
    end subroutine

    subroutine portrand_allocate(memory, bytes, stat)
        type(c_ptr), intent(out) :: memory
        class(*), intent(in) :: bytes
        integer, intent(out), optional :: stat
        memory = c_null_ptr
        call report(explained(portrandMalloc(memory, int(integer_of(bytes), c_size_t))), stat)
    end subroutine

    subroutine portrand_free(memory)
        type(c_ptr), intent(inout) :: memory
        call report(explained(portrandFree(memory)))
        memory = c_null_ptr
    end subroutine

    subroutine portrand_copy(to, from, bytes, stat)
        type(c_ptr), intent(in) :: to, from
        class(*), intent(in) :: bytes
        integer, intent(out), optional :: stat
        call report(explained(portrandMemcpy(to, from, int(integer_of(bytes), c_size_t))), stat)
    end subroutine

end module
