/* The arguments of every probe, as probe.c passes them. */
#define ARGS BUFFER(from), BUFFER(to), int steps, int one
