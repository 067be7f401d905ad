! The module gives C's numbers. usage: calls host|device FILE, where expected.c has written the file
program calls
    use, intrinsic :: iso_c_binding
    use portrand
    implicit none
    real(c_float) :: uniforms(24)
    real(c_double) :: normals(2, 3, 4), betas(4, 6)
    integer(c_int32_t) :: counts(24), integers(24)
    integer(c_int64_t) :: vectors(4, 6)
    integer(c_int8_t) :: coins(24)
    type(portrand_generator) :: generator
    type(portrand_key) :: key
    character(200) :: memory, path
    integer :: file

    call get_command_argument(1, memory)
    call get_command_argument(2, path)
    open (newunit=file, file=path, access='stream', status='old')
    read (file) uniforms, normals, counts, betas, integers, vectors, coins
    key = portrand_fold_in(portrand_key(42), 3)
    call portrand_create(generator, 'XORWOW', 2_c_int64_t**40, 'cuRAND', 5, on_device=memory == 'device')
    if (memory == 'device') then
        call on_the_device()
    else
        call generators_fill_any_rank()
        call keys_fill_shards()
        call failures_have_causes()
    end if
    call portrand_destroy(generator)

contains

    subroutine require(held, what)
        logical, intent(in) :: held
        character(*), intent(in) :: what
        if (.not. held) error stop 'FAILED: '//what
    end subroutine

    subroutine generators_fill_any_rank()
        real(c_float) :: spaced(48)
        real(c_double) :: cube(2, 3, 4)
        integer(c_int32_t) :: line(24)
        spaced = 0
        call portrand_generate(generator, portrand_law('uniform'), spaced(::2))
        call require(all(abs(spaced(::2) - uniforms) <= 0) .and. all(spaced(2::2) <= 0), 'a section')
        call portrand_generate(generator, portrand_law('Normal', 1, 0.1d0), cube)
        call require(all(abs(cube - normals) <= 0), 'normals')
        call portrand_generate(generator, portrand_law('poisson', 7), line)
        call require(all(line == counts), 'Poisson')
    end subroutine

    subroutine keys_fill_shards()
        real(c_double) :: part(2, 3), one, none(0)
        integer(c_int32_t) :: line(24)
        integer(c_int64_t) :: table(4, 6)
        integer(c_int8_t) :: bytes(24)
        call portrand_fill(key, portrand_law('beta', 2, 0.5), part, whole=[4, 6], first=[2, 3])
        call require(all(abs(part - betas(2:3, 3:5)) <= 0), 'a shard')
        call portrand_fill(key, portrand_law('beta', 2, 0.5), one)
        call portrand_fill(key, portrand_law('beta', 2, 0.5), none)
        call require(abs(one - betas(1, 1)) <= 0, 'a scalar')
        call portrand_fill(key, portrand_law('integer', -5, 5), line)
        call portrand_fill(key, portrand_law('multinomial', 4000000000_c_int64_t, 0.25, 4), table)
        call portrand_fill(key, portrand_law('bernoulli'), bytes)
        call require(all(line == integers) .and. all(table == vectors) .and. all(bytes == coins), 'integers')
    end subroutine

    subroutine refuses(law, cause)
        type(portrand_law), intent(in) :: law
        character(*), intent(in) :: cause
        integer(c_int64_t) :: untouched(2)
        integer :: stat
        untouched = -1
        call portrand_fill(key, law, untouched, stat=stat)
        call require(stat /= 0 .and. index(portrand_message(), cause) > 0 .and. all(untouched == -1), cause)
    end subroutine

    subroutine failures_have_causes()
        integer :: stat
        call refuses(portrand_law('gauss'), 'no law named "gauss"')
        call refuses(portrand_law('poisson', -1), 'rate is -1')
        call refuses(portrand_law('poisson', 1, 2), 'fewer parameters')
        call refuses(portrand_law('binomial', 2.5, 0.5), 'must be an integer')
        call refuses(portrand_law('binomial', -1, 0.5), 'from 0 to 2^32')
        call refuses(portrand_law('normal'), 'does not come as')
        call portrand_create(generator, 'pcg', stat=stat)
        call require(stat /= 0 .and. index(portrand_message(), 'pcg') > 0, 'an unknown engine')
        call portrand_generate(generator, portrand_law('normal'), c_null_ptr, 0.0, 1, stat)
        call require(stat /= 0 .and. index(portrand_message(), 'on_device') > 0, 'the wrong memory')
    end subroutine

    subroutine on_the_device()
        real(c_float), target :: line(24)
        real(c_double), target :: part(2, 3)
        type(c_ptr) :: device
        call portrand_allocate(device, c_sizeof(line))
        call portrand_generate(generator, portrand_law('uniform'), device, 0.0, 24)
        call portrand_copy(c_loc(line), device, c_sizeof(line))
        call portrand_fill(key, portrand_law('beta', 2, 0.5), device, 0d0, [2, 3], [4, 6], [2, 3])
        call portrand_copy(c_loc(part), device, c_sizeof(part))
        call portrand_free(device)
        call require(all(abs(line - uniforms) <= 0) .and. all(abs(part - betas(2:3, 3:5)) <= 0), 'the device')
    end subroutine

end program
