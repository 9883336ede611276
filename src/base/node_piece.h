/* What node.c and node_split.c share: a document with only some of the items of its long list. */
#ifndef GT_NODE_PIECE_H
#define GT_NODE_PIECE_H

#include "base/node.h"

typedef struct gt_span {
    const char *text;
    size_t size;
} gt_span;

/* Lines and columns count from 0, as libyaml's do. */
typedef struct gt_piece {
    gt_span head, items;           /* read as one text */
    size_t list_line, list_column; /* where the items' first dash should be */
    size_t lines_left_out;         /* between the two */
    int siblings;                  /* other pieces, which share the limits */

    /* What was found. */
    gt_node *root, *list;
    size_t list_end_line, end_line;
    bool separable; /* UTF-8 without anchors */
} gt_piece;

gt_status gt_piece_parse(gt_piece *piece, const char *name, gt_arena *arena);

#endif
