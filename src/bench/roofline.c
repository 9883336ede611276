/* The roofline: a problem takes at least as long as its arithmetic, and as its bytes. */
#include "bench/ceilings.h"

#include <math.h>

/* The best of the units that can give a dtype's precision. fmax() passes over what is unknown. */
static double peak_gflops(int64_t dtype, const ceilings *c)
{
    enum { BF16_PRODUCTS_IN_F32 = 6 };
    double plain = c->of[CEILING_F32];
    switch (dtype) {
    case GT_F64:
    case GT_C64:
        return fmax(c->of[CEILING_F64], c->of[CEILING_TENSOR_F64]);
    case GT_F16:
        return fmax(plain, c->of[CEILING_TENSOR_F16]);
    case GT_BF16:
        return fmax(plain, c->of[CEILING_TENSOR_BF16]);
    case GT_TF32:
        return fmax(plain, c->of[CEILING_TENSOR_TF32]);
    case GT_F32X3:
        return fmax(plain, c->of[CEILING_TENSOR_BF16] / BF16_PRODUCTS_IN_F32);
    case GT_E4M3:
        return fmax(plain, c->of[CEILING_TENSOR_E4M3]);
    case GT_I8:
        return fmax(plain, c->of[CEILING_TENSOR_I8]);
    default:
        return plain;
    }
}

roofline roofline_of(const gt_problem *p, const ceilings *c)
{
    double flops = gt_problem_flops(p), bytes = gt_problem_traffic(p);
    roofline r = {.intensity = flops / bytes,
                  .peak_gflops = peak_gflops(p->dtype, c),
                  .peak_gbs = fmax(c->of[CEILING_READ], c->of[CEILING_COPY]),
                  .seconds = NAN};
    if (!isnan(r.peak_gflops) && !isnan(r.peak_gbs))
        r.seconds = fmax(flops / r.peak_gflops, bytes / r.peak_gbs) * 1e-9;
    return r;
}
