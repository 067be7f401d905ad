! The C library's structs and calls, as the module portrand uses them.
module portrand_c
    use, intrinsic :: iso_c_binding
    implicit none

    ! Values of portrandDataType_t.
    integer(c_int), parameter :: i8 = 2, u32 = 4, u64 = 5, i32 = 6, i64 = 7, f32 = 10, f64 = 11

    type, bind(c) :: portrand_key
        integer(c_long_long) :: seed, stream
    end type

    ! The table of laws says where in these words each parameter lies.
    type, bind(c) :: c_law
        integer(c_int) :: distribution = 0, type = 0, interval = 0, trials = 0
        integer(c_int64_t) :: words(11) = 0
        integer(c_int) :: needs_signed = 0, needs_unsigned = 0
        integer(c_int64_t) :: later_words(4) = 0
    end type

    type, bind(c) :: c_source
        integer(c_int) :: origin = 0
        type(portrand_key) :: key
        integer(c_int64_t) :: unused(7) = 0
    end type

    type, bind(c) :: c_options
        type(c_ptr) :: stream = c_null_ptr
        integer(c_int) :: host = 0, rounds = 0, block_size = 0
        integer(c_int64_t) :: unused(5) = 0
    end type

    type, bind(c) :: c_shard
        integer(c_int) :: rank = 0
        integer(c_long_long) :: shape(8) = 0, start(8) = 0, count(8) = 0, strides(8) = 0, reserved(4) = 0
    end type

    type, bind(c) :: c_law_info
        integer(c_int) :: distribution
        type(c_ptr) :: name, types, parameters
    end type

    type, bind(c) :: c_parameter_info
        type(c_ptr) :: name
        integer(c_size_t) :: offset
        type(c_ptr) :: meaning
        integer(c_int) :: kind
        real(c_double) :: least, most, initial
    end type

    type, bind(c) :: c_rng_info
        integer(c_int) :: type
        type(c_ptr) :: name
    end type

    interface
        type(c_ptr) function portrandGetLawInfo(index) bind(c, name='portrandGetLawInfo')
            import
            integer(c_size_t), value :: index
        end function

        type(c_ptr) function portrandGetRngInfo(index) bind(c, name='portrandGetRngInfo')
            import
            integer(c_size_t), value :: index
        end function

        type(c_ptr) function portrandGetLastErrorMessage() bind(c, name='portrandGetLastErrorMessage')
            import
        end function

        type(portrand_key) function portrandKeyFoldIn(key, i) bind(c, name='portrandKeyFoldIn')
            import
            type(portrand_key), value :: key
            integer(c_long_long), value :: i
        end function

        integer(c_int) function portrandKeyFillShard(source, law, output, shard, arrays, options) &
                bind(c, name='portrandKeyFillShard')
            import
            type(c_source), value :: source
            type(c_law), value :: law
            type(c_ptr), value :: output
            type(c_shard), intent(in) :: shard
            type(c_ptr), value :: arrays
            type(c_options), intent(in) :: options
        end function

        integer(c_int) function portrandCreatePortableGenerator(generator, type) &
                bind(c, name='portrandCreatePortableGenerator')
            import
            type(c_ptr), intent(inout) :: generator
            integer(c_int), value :: type
        end function

        integer(c_int) function portrandCreatePortableGeneratorHost(generator, type) &
                bind(c, name='portrandCreatePortableGeneratorHost')
            import
            type(c_ptr), intent(inout) :: generator
            integer(c_int), value :: type
        end function

        integer(c_int) function portrandDestroyGenerator(generator) &
                bind(c, name='portrandDestroyGenerator')
            import
            type(c_ptr), value :: generator
        end function

        integer(c_int) function portrandSetGeneratorDialect(generator, dialect) &
                bind(c, name='portrandSetGeneratorDialect')
            import
            type(c_ptr), value :: generator
            integer(c_int), value :: dialect
        end function

        integer(c_int) function portrandSetQuasiRandomGeneratorDimensions(generator, dimensions) &
                bind(c, name='portrandSetQuasiRandomGeneratorDimensions')
            import
            type(c_ptr), value :: generator
            integer(c_int), value :: dimensions
        end function

        integer(c_int) function portrandSetPseudoRandomGeneratorSeed(generator, seed) &
                bind(c, name='portrandSetPseudoRandomGeneratorSeed')
            import
            type(c_ptr), value :: generator
            integer(c_long_long), value :: seed
        end function

        integer(c_int) function portrandSetGeneratorOffset(generator, offset) &
                bind(c, name='portrandSetGeneratorOffset')
            import
            type(c_ptr), value :: generator
            integer(c_long_long), value :: offset
        end function

        integer(c_int) function portrandSetStream(generator, stream) &
                bind(c, name='portrandSetStream')
            import
            type(c_ptr), value :: generator, stream
        end function

        integer(c_int) function portrandGeneratorFill(generator, law, output, n) &
                bind(c, name='portrandGeneratorFill')
            import
            type(c_ptr), value :: generator
            type(c_law), intent(in) :: law
            type(c_ptr), value :: output
            integer(c_size_t), value :: n
        end function

        integer(c_int) function portrandMalloc(memory, bytes) bind(c, name='portrandMalloc')
            import
            type(c_ptr), intent(inout) :: memory
            integer(c_size_t), value :: bytes
        end function

        integer(c_int) function portrandFree(memory) bind(c, name='portrandFree')
            import
            type(c_ptr), value :: memory
        end function

        integer(c_int) function portrandMemcpy(to, from, bytes) bind(c, name='portrandMemcpy')
            import
            type(c_ptr), value :: to, from
            integer(c_size_t), value :: bytes
        end function
    end interface
end module
