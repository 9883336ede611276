/* The start of a `dependent` launch that has nothing to do before its wait. Edition 1.2. */
#include "prelude.h"

FUNCTION void join_launches(int lets_next_start)
{
    if (lets_next_start)
        let_next_launch_start();
    wait_for_previous_launch();
}

/* A product that starts beside a reduction can take 70% longer, probably because it crowds onto the
 * compute units that are left free. Waiting costs it under half a microsecond. */
FUNCTION void join_as_reduction(void)
{
    join_launches(0);
}
