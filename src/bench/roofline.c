/* The roofline: a problem takes at least as long as its arithmetic, and as its bytes. */
#include "bench/ceilings.h"

#include "template/device_inputs.h"

#include <math.h>

/* The best of the units that can give a dtype's precision. fmax() passes over what is unknown. */
static double peak_gflops(int64_t dtype, const ceilings *c)
{
    enum { BF16_PRODUCTS_IN_F32 = 6 };
    double peak = c->of[gt_dtype_is_double(dtype) ? CEILING_F64 : CEILING_F32];
    if (gt_mma_in_doubles(dtype))
        peak = fmax(peak, c->of[CEILING_TENSOR_F64]);
    for (int i = 0; i < CEILING_COUNT; i++)
        if (ceiling_names[i].is_tensor &&
            ceiling_names[i].dtype == (dtype == GT_F32X3 ? GT_BF16 : dtype))
            peak = fmax(peak, c->of[i] / (dtype == GT_F32X3 ? BF16_PRODUCTS_IN_F32 : 1));
    return peak;
}

roofline roofline_of(const gt_problem *p, const ceilings *c)
{
    double flops = gt_problem_flops(p), bytes = gt_problem_traffic(p);
    roofline r = {.intensity = flops / bytes,
                  .peak_gflops = peak_gflops(p->dtype, c),
                  .peak_gbs = fmax(c->of[CEILING_READ], c->of[CEILING_COPY]),
                  .seconds = NAN};
    if (!isnan(r.peak_gflops) && !isnan(r.peak_gbs))
        r.seconds = flops ? flops / roofline_gflops(r.intensity, r.peak_gflops, r.peak_gbs) * 1e-9
                          : bytes / r.peak_gbs * 1e-9;
    return r;
}
