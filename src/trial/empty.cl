/* Stands for whatever an application runs between its products. */
#include "prelude.h"

KERNEL(1, 1) empty(void)
{
}
