/* The start of a `dependent` launch that has nothing to do before its wait. Edition 1.1. */
#include "prelude.h"

FUNCTION void join_launches(int lets_next_start)
{
    if (lets_next_start)
        let_next_launch_start();
    wait_for_previous_launch();
}
