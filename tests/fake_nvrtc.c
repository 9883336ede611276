/* An NVRTC 14.2 that fails every compile, and says in its log whether it found its builtins. */
#include <dlfcn.h>
#include <string.h>

static const char *message = "";

int nvrtcVersion(int *major, int *minor)
{
    *major = 14;
    *minor = 2;
    return 0;
}

int nvrtcGetNumSupportedArchs(int *count)
{
    *count = 1;
    return 0;
}

int nvrtcGetSupportedArchs(int *archs)
{
    *archs = 75;
    return 0;
}

int nvrtcCompileProgram(void)
{
    message = dlopen("libnvrtc-builtins.so.14.2", RTLD_NOW) ? "error: this NVRTC has its builtins"
                                                            : "error: failed to open the builtins";
    return 1;
}

int nvrtcGetProgramLogSize(void *program, size_t *size)
{
    (void)program;
    *size = strlen(message) + 1;
    return 0;
}

int nvrtcGetProgramLog(void *program, char *log)
{
    (void)program;
    memcpy(log, message, strlen(message) + 1);
    return 0;
}

#define DOES_NOTHING(name)                                                                         \
    int nvrtc##name(void)                                                                          \
    {                                                                                              \
        return 0;                                                                                  \
    }
DOES_NOTHING(CreateProgram)
DOES_NOTHING(DestroyProgram)
DOES_NOTHING(GetPTXSize)
DOES_NOTHING(GetPTX)
DOES_NOTHING(GetCUBINSize)
DOES_NOTHING(GetCUBIN)
