! Plain BLAS and LAPACK calls with default integers, for suites/dense. The argument ilp64 chooses that layer by its call,
! and vm makes one call of vector math instead.
program dense
    implicit none
    character(8) :: word
    integer :: pivots(2), info, reported
    integer(4) :: layer
    double precision :: a(2, 2), b(2), root(1)
    double precision, parameter :: x(3) = [1, 2, 3]
    integer, external :: idamax
    integer(4), external :: mkl_set_interface_layer
    double precision, external :: ddot
    common /handler/ reported

    call get_command_argument(1, word)
    if (word == 'ilp64') layer = mkl_set_interface_layer(1_4)
    if (word == 'vm') then
        call vdsqrt(1, [9d0], root)
        print '(a, i0)', 'root=', nint(root(1))
        stop
    end if
    print '(a, i0, 1x, i0)', 'blas=', nint(ddot(3, x, 1, x, 1)), idamax(3, x, 1)
    flush (6)

    a = reshape([1, 4, 3, 2], [2, 2])
    b = [4, 6]
    info = -1
    pivots = -1
    call dgesv(2, 1, a, 2, pivots, b, 2, info)
    print '(a, i0, 4(1x, i0))', 'lapack=', info, pivots, nint(b)
    flush (6)

    reported = 0
    call dgesv(2, 1, a, 1, pivots, b, 2, info)
    print '(a, i0, 1x, i0)', 'bad=', reported, info
end program

subroutine xerbla(name, position)
    implicit none
    character(*) :: name
    integer :: position, reported
    common /handler/ reported
    if (name(1:5) == 'DGESV') reported = position
end subroutine
