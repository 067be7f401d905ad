! The README's C example in Fortran, which prints the same numbers.
program normals
    use portrand
    implicit none
    type(portrand_generator) :: generator
    real :: values(3)

    call portrand_create(generator, 'philox', seed=42)
    call portrand_generate(generator, portrand_law('normal', 0.0, 1.0), values)
    print '(3f10.6)', values
    call portrand_destroy(generator)
end program
