! A Fortran program that declares cuRAND's functions itself.
program user
  use, intrinsic :: iso_c_binding
  implicit none
  interface
    integer(c_int) function create(generator, kind) bind(c, name="curandCreateGeneratorHost")
      import
      type(c_ptr) :: generator
      integer(c_int), value :: kind
    end function
    integer(c_int) function uniform(generator, output, n) bind(c, name="curandGenerateUniform")
      import
      type(c_ptr), value :: generator
      real(c_float) :: output(*)
      integer(c_size_t), value :: n
    end function
    integer(c_int) function destroy(generator) bind(c, name="curandDestroyGenerator")
      import
      type(c_ptr), value :: generator
    end function
  end interface
  type(c_ptr) :: generator
  real(c_float) :: values(1)

  if (create(generator, 161) /= 0) error stop 1
  if (uniform(generator, values, 1_c_size_t) /= 0) error stop 2
  if (abs(values(1) - 1713891541 / 2.0**32) > 1e-7) error stop 3
  if (destroy(generator) /= 0) error stop 4
end program
