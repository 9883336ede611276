#include "runtime/released.h"

#include <string.h>

static const char SOURCE[] = "released_general.cl";

/* The names of the files that `gemm-tune export --arch sm_75 --no-shipped` wrote in that release.
 */
static const struct {
    int64_t dtype, out;
    gt_hash gemm, scale;
} keys[] = {
    {GT_F32,
     GT_F32,
     {0x3d8f3448523cfa28, 0xd906abc16eb60cfa},
     {0x2dbc1451242c1b8f, 0xe243ad23a839c27c}},
    {GT_F64,
     GT_F64,
     {0x7b31ba7baf125c1d, 0x1314b5f04ca3ffae},
     {0xc49945dc6402d3ea, 0x03e02ad1d0449d38}},
    {GT_F16,
     GT_F16,
     {0x84a62aef72235987, 0xb3f70043be17b65e},
     {0x6b6a0bfb83b661cd, 0xdb293435325b0388}},
    {GT_F16,
     GT_F32,
     {0x529dfc17fc45d2b3, 0x2c52ceba17e3b1fc},
     {0x5a8be2865f8e6c09, 0xd2ddb2ab5f96137a}},
    {GT_BF16,
     GT_BF16,
     {0x46233bcfb7e33e9c, 0xb892b8798c32c6ea},
     {0xbb05a68b8d4524cb, 0x5998f56a0e86c40c}},
    {GT_BF16,
     GT_F32,
     {0xec1b0cfe65afc936, 0xe59476d81443f301},
     {0x697de8a97423b934, 0x7dfeeffda14d8717}},
    {GT_TF32,
     GT_F32,
     {0x5614d0d88c1d6684, 0x3c1e9197205c4b66},
     {0x5f4aa806c8a2f4fd, 0xe857c00281dc0f68}},
    {GT_F32X3,
     GT_F32,
     {0x94f848fc8d042565, 0xbd775500c2cdc3f3},
     {0xd801afe24fcb15c8, 0xbc5a26342ec7463d}},
    {GT_E4M3,
     GT_BF16,
     {0x5ee7f30873715df4, 0x15bdc7c1bf133b33},
     {0xfb30179710b0bef2, 0x13d3c60c2cf4308d}},
    {GT_E4M3,
     GT_F32,
     {0x74920523809d0ea6, 0x5f3f93093d5514e8},
     {0xb06284d040674966, 0xde6c6342078c3fe6}},
    {GT_I8,
     GT_I32,
     {0x8383f75763e5bf21, 0x89cf166642ea2e27},
     {0x0271ddf21be0cb61, 0x5a93dd96c8a345f9}},
    {GT_C32,
     GT_C32,
     {0x7db998cae11e6062, 0x545d2368c6da1757},
     {0xa9b976379582bc82, 0xb45cb84570d9e0d1}},
    {GT_C64,
     GT_C64,
     {0x760424ff7c0dc94f, 0xb427940173b6484b},
     {0x85221638e5f21221, 0x2eff2ac8ba47e5ad}},
};

gt_status gt_released_read(gt_templates *templates, gt_template **general)
{
    return gt_manifest_read(templates, templates->all[0]->vocabulary, "released_general.part.yaml",
                            general);
}

static void note_type(void *types, const char *name, int64_t value)
{
    ((int64_t *)types)[strcmp(name, "out") == 0] = value;
}

void gt_released_key(const gt_recipe *recipe, int launch, gt_hash *key)
{
    const gt_launch_form *form = recipe->forms[launch];
    int64_t types[2] = {0};
    if (strcmp(form->source.name, SOURCE) != 0)
        return;
    gt_recipe_defines(recipe, launch, note_type, types);
    for (int i = 0; i < GT_COUNT(keys); i++)
        if (keys[i].dtype == types[0] && keys[i].out == types[1])
            *key = strcmp(form->kernel, "gemm") == 0 ? keys[i].gemm : keys[i].scale;
}
