/* A layer whose inputs are counts. Few of its questions are answered yes, so adding up their rows is
   several times quicker than NumPy's product of matrices. `steps` gives each count of each feature the
   row of the highest step that it reaches, or -1. */
#include <stdint.h>

enum { COUNTS = 256, LANE = 16 };
typedef float Lane __attribute__((vector_size(LANE * sizeof(float)), aligned(sizeof(float))));
#define LANES(address) ((Lane *)(address))

/* Each row becomes the sum of its feature's rows up to it; or, `backwards`, from it on. */
void accumulate(float *table, int rows, int width, const uint8_t *starts_feature, int backwards) {
    for (int i = 1; i < rows; i++) {
        int upper = backwards ? rows - i : i;
        if (starts_feature[upper]) continue;
        float *to = table + (upper - backwards) * width, *from = table + (upper - !backwards) * width;
        for (int j = 0; j < width; j++) to[j] += from[j];
    }
}

static int reached(const uint8_t *counts, int features, const int32_t *steps, int width, int *offsets) {
    int found = 0;
    for (int f = 0; f < features; f++) {
        int row = steps[f * COUNTS + counts[f]];
        offsets[found] = row * width, found += row >= 0;
    }
    return found;
}

/* Adds to `out`. The width is a multiple of two lanes. */
void gather(const float *table, int width, const uint8_t *counts, int rows, int stride, int features, const int32_t *steps, float *out) {
    int offsets[features + 1];
    for (int n = 0; n < rows; n++, counts += stride, out += width) {
        int found = reached(counts, features, steps, width, offsets);
        for (int at = 0; at < width; at += 2 * LANE) {
            Lane left = LANES(out + at)[0], right = LANES(out + at)[1];
            for (int i = 0; i < found; i++)
                left += LANES(table + offsets[i] + at)[0], right += LANES(table + offsets[i] + at)[1];
            LANES(out + at)[0] = left, LANES(out + at)[1] = right;
        }
    }
}

void scatter(float *restrict table, int width, const uint8_t *counts, int rows, int stride, int features, const int32_t *steps, const float *restrict slope) {
    int offsets[features + 1];
    for (int n = 0; n < rows; n++, counts += stride, slope += width) {
        int found = reached(counts, features, steps, width, offsets);
        for (int at = 0; at < width; at += 2 * LANE) {
            Lane left = LANES(slope + at)[0], right = LANES(slope + at)[1];
            for (int i = 0; i < found; i++)
                LANES(table + offsets[i] + at)[0] += left, LANES(table + offsets[i] + at)[1] += right;
        }
    }
}

/* Adds each run of `counts[n]` rows into one. */
void pool(const float *restrict from, int width, const int32_t *counts, int rows, float *restrict out) {
    for (int n = 0; n < rows; n++, out += width)
        for (int i = 0; i < counts[n]; i++, from += width)
            for (int j = 0; j < width; j++) out[j] += from[j];
}
