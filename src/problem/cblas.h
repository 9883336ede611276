/* CBLAS's numbers for layouts and transposes, which CLBlast shares. Its transposes follow one
 * another in the order of ours. */
#ifndef GT_CBLAS_H
#define GT_CBLAS_H

enum { GT_CBLAS_ROW_MAJOR = 101, GT_CBLAS_COL_MAJOR = 102, GT_CBLAS_NO_TRANS = 111 };

#endif
