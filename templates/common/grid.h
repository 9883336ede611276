/* Tiles in their plainest order: along a row, down a matrix, and through the batch. These are
 * macros so that each kernel keeps its own width of integer. Edition 1.1. */

#define GRID_ITEM(index, down, across) ((index) / ((across) * (down)))
#define GRID_ROW(index, down, across) ((index) / (across) % (down))
#define GRID_COLUMN(index, across) ((index) % (across))
