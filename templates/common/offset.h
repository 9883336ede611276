/* Where an element lies. It is apart from types.h, since users' kernels include fragment.h and
 * others with their own copies of that. Edition 1.1. */

/* That of step `l` of a line, in a matrix whose lines run along its contiguous side or across it.
 */
#define OFFSET_IN(along, ld, line, l) ((along) ? (line) * (ld) + (l) : (l) * (ld) + (line))
