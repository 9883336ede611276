AC_PREREQ([2.69])
AC_INIT([gemm-tune], [0.1.0])
AC_CONFIG_SRCDIR([src/gemmtune.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
LT_INIT([pic-only])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AC_PROG_AWK
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

PKG_CHECK_MODULES([YAML], [yaml-0.1], [],
    [AC_MSG_ERROR([libyaml is missing: install libyaml-dev, or run ./bootstrap --install])])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka="no: install libcmocka-dev"])
AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([pthread_create], [pthread])
LIBS="$LIBS -lm"

# The drivers are opened at run time, so a backend needs only its headers.
AC_ARG_WITH([cuda],
    [AS_HELP_STRING([--with-cuda=DIR], [the CUDA toolkit, 12 or later @<:@$CUDA_HOME or /usr/local/cuda@:>@])],
    [], [with_cuda=auto])
AC_ARG_WITH([opencl], [AS_HELP_STRING([--without-opencl], [leave out the OpenCL backend])],
    [], [with_opencl=auto])

have_cuda="no: --without-cuda"
AS_IF([test "$with_cuda" != no], [
    AS_CASE([$with_cuda], [yes | auto], [cuda_home=${CUDA_HOME:-/usr/local/cuda}], [cuda_home=$with_cuda])
    AS_IF([test -f "$cuda_home/include/cuda.h"], [CUDA_CFLAGS="-idirafter $cuda_home/include"])
    saved_cppflags=$CPPFLAGS
    CPPFLAGS="$CPPFLAGS $CUDA_CFLAGS"
    AC_CHECK_TYPE([CUtensorMap], [have_cuda=yes],
        [have_cuda="no: found no cuda.h of CUDA 12 or later; see --with-cuda"], [[#include <cuda.h>]])
    AS_IF([test "$have_cuda" = yes], [
        AC_DEFINE([HAVE_CUDA], [1], [Whether the CUDA backend is built])
    ], [test "$with_cuda" != auto], [AC_MSG_ERROR([found no cuda.h of CUDA 12 or later in $cuda_home/include])])
    CPPFLAGS=$saved_cppflags
])
AC_SUBST([CUDA_CFLAGS])

have_opencl="no: --without-opencl"
AS_IF([test "$with_opencl" != no], [
    AC_CHECK_HEADER([CL/cl.h],
        [have_opencl=yes; AC_DEFINE([HAVE_OPENCL], [1], [Whether the OpenCL backend is built])],
        [have_opencl="no: found no CL/cl.h; install opencl-c-headers"],
        [[#define CL_TARGET_OPENCL_VERSION 120]])
    AS_IF([test "$with_opencl" = yes && test "$have_opencl" != yes], [AC_MSG_ERROR([found no CL/cl.h])])
])

AC_ARG_ENABLE([all-tests],
    [AS_HELP_STRING([--enable-all-tests], [let make check run the long tests too])])

AM_CONDITIONAL([ALL_TESTS], [test "$enable_all_tests" = yes])
AM_CONDITIONAL([SHARED], [test "$enable_shared" = yes])
AM_CONDITIONAL([CUDA], [test "$have_cuda" = yes])
AM_CONDITIONAL([OPENCL], [test "$have_opencl" = yes])
AM_CONDITIONAL([CMOCKA], [test "$have_cmocka" = yes])

AC_CONFIG_FILES([Makefile gemmtune.pc])
AC_OUTPUT

AC_MSG_RESULT([
  CUDA backend     $have_cuda
  OpenCL backend   $have_opencl
  C tests          $have_cmocka
])
