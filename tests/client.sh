# shellcheck shell=bash
# For shell tests that build a program against the shared library.
# shellcheck source=tests/tap.sh
. "$SOURCE_DIR/tests/tap.sh"

need_shared_library() {
    [ -e "$BUILD_DIR/.libs/libgemmtune.so" ] || skip "this build has no shared library"
}

# build_client SOURCE: makes ./client.
build_client() {
    need_shared_library
    # shellcheck disable=SC2086 # a list of flags
    ${CC:-cc} ${CFLAGS:-} -D_GNU_SOURCE "$1" -I"$SOURCE_DIR/src" -L"$BUILD_DIR/.libs" \
        -Wl,-rpath,"$BUILD_DIR/.libs" -lgemmtune -o client
}
