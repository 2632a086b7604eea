// The workloads of the JMH suite, written for speed in C. The suite builds and runs it:
//
//   cc -O3 -march=native -fno-math-errno -ffp-contract=off bullets.c -lm
//   ./a.out STYLE EMITTERS SPOKES DELAY ROTATION SPEED LIFETIME ACCELERATION FRICTION RADIUS
//
// It prints the mean number of live bullets, and nanoseconds for each in a tick. The constants are those of Recipe.java
// and Workload.java. The bullets of one tick's volleys are kept together, since they share everything that age decides.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { STEADY, WOBBLING, HOMING };
enum { BRAKING_TICKS = 24, SWING_TICKS = 60, SETTLING = 600, ROUNDS = 3 };
// Bullets are tested in groups, and only the groups that could come to harm within a few ticks.
enum { GROUP = 8, FORESIGHT = 4 };

static const float DT = 1.0f / 60, HALF_WIDTH = 128, HALF_HEIGHT = 96, PLAYER_Y = -60, PLAYER_RADIUS = 1, MARGIN = 4;
static const float BRAKING = 0.2f, SWING = 40, PULSE = 0.5f, PULSE_RATE = 7, LEAST_KEENNESS = 0.25f;
static const float RADIANS = 3.14159265f / 180;

typedef struct {
  float ahead, left, keep, radius, speed;  // speed: no bullet of this age is faster
} Row;

typedef struct {
  float *restrict x, *restrict y, *restrict vx, *restrict vy, *restrict ax, *restrict ay;  // homing: ax is the gain
  int *groups;
  int size, group_count, age;
} Wave;

static int style, emitters, spokes, delay, lifetime, wave_count;
static float rotation, speed, acceleration, friction, radius;
static Row *rows;
static Wave *waves;
static float *angles;
static uint8_t *marks;
static uint32_t seed;

static void fill_rows(void) {
  rows = calloc(lifetime + FORESIGHT + 1, sizeof *rows);
  rows[0].speed = speed;
  for (int age = 1; age <= lifetime + FORESIGHT; age++) {
    float gain = acceleration * DT, lost = friction, swing = 0, size = radius;
    if (style == STEADY && age <= BRAKING_TICKS) {
      float time = (float)age / BRAKING_TICKS, share = time * (2 - time);
      gain *= share;
      lost = BRAKING + (friction - BRAKING) * share;
    } else if (style == WOBBLING) {
      swing = SWING * RADIANS * (2 * fabsf((float)(age % (2 * SWING_TICKS)) / SWING_TICKS - 1) - 1);
      size += sinf(age * DT * PULSE_RATE) * PULSE;
    }
    rows[age] = (Row){gain * cosf(swing), gain * sinf(swing), 1 - lost, size, (rows[age - 1].speed + gain) * (1 - lost)};
  }
}

// The sine of so many turns, by a polynomial that vectorises.
static inline float sine(float turns) {
  float quarter = turns + 0.25f, x = (fabsf(quarter - rintf(quarter)) - 0.25f) * 360 * RADIANS, s = x * x;
  return x * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72 * (1 - s / 110)))));
}

static void fire(Wave *into) {
  Wave w = *into;
  for (int spoke = 0; spoke < spokes; spoke++) {
    for (int e = 0, first = spoke * emitters; e < emitters; e++) {
      float turns = angles[e] * (1.0f / 360) + (float)spoke / spokes;
      w.ax[first + e] = -sine(turns);
      w.ay[first + e] = sine(turns + 0.25f);
    }
  }
  w.size = spokes * emitters;
  for (int i = 0; i < w.size; i++) {
    w.x[i] = w.y[i] = 0;
    w.vx[i] = w.ax[i] * speed;
    w.vy[i] = w.ay[i] * speed;
  }
  for (int i = 0; style == HOMING && i < w.size; i++) {
    uint32_t hash = (seed + i) * 0x9E3779B9u;
    float draw = (int)((hash ^ hash >> 15) * 0x2C1B3C6Du >> 8) / 16777216.0f;
    w.ax[i] = acceleration * DT * (LEAST_KEENNESS + (1 - LEAST_KEENNESS) * draw);
  }
  seed += w.size;
  w.age = 0;
  *into = w;
}

static inline __attribute__((always_inline)) void move(Wave w, Row row, int how) {
  for (int i = 0; i < w.size; i++) {
    float push_x, push_y;
    if (how == HOMING) {
      float way_x = -w.x[i], way_y = PLAYER_Y - w.y[i], pull = w.ax[i] / sqrtf(way_x * way_x + way_y * way_y);
      push_x = way_x * pull;
      push_y = way_y * pull;
    } else {
      push_x = how == STEADY ? w.ax[i] * row.ahead : w.ax[i] * row.ahead - w.ay[i] * row.left;
      push_y = how == STEADY ? w.ay[i] * row.ahead : w.ay[i] * row.ahead + w.ax[i] * row.left;
    }
    w.x[i] += (w.vx[i] = (w.vx[i] + push_x) * row.keep) * DT;
    w.y[i] += (w.vy[i] = (w.vy[i] + push_y) * row.keep) * DT;
  }
}

static void find_groups(Wave *wave) {
  Wave w = *wave;
  uint8_t *restrict mark = marks;
  float travel = fmaxf(rows[w.age].speed, rows[w.age + FORESIGHT - 1].speed) * DT * (FORESIGHT - 1);
  float pulse = style == WOBBLING ? PULSE : 0, edge = MARGIN * (radius - pulse) - travel;
  float near = radius + pulse + PLAYER_RADIUS + travel;
  for (int i = 0; i < w.size; i++) {
    float way_y = w.y[i] - PLAYER_Y;
    mark[i] = (fabsf(w.x[i]) > HALF_WIDTH + edge) | (fabsf(w.y[i]) > HALF_HEIGHT + edge) |
              (w.x[i] * w.x[i] + way_y * way_y <= near * near);
  }
  memset(mark + w.size, 0, GROUP);
  int count = 0;
  for (int first = 0; first < w.size; first += GROUP) {
    uint64_t any;
    memcpy(&any, mark + first, sizeof any);
    w.groups[count] = first;
    count += any != 0;
  }
  wave->group_count = count;
}

// Backwards, so that the bullet which takes a removed one's place has been dealt with.
static void remove_spent(Wave *wave, float size) {
  Wave w = *wave;
  float reach = size + PLAYER_RADIUS;
  for (int g = w.group_count - 1; g >= 0; g--) {
    int first = w.groups[g], spent[GROUP], any = 0;
#pragma GCC unroll 1
    for (int k = 0; k < GROUP; k++) {
      float x = w.x[first + k], y = w.y[first + k], step_x = w.vx[first + k] * DT, step_y = w.vy[first + k] * DT;
      float back = (x * step_x + (y - PLAYER_Y) * step_y) / (step_x * step_x + step_y * step_y);
      back = (fabsf(back) - fabsf(back - 1) + 1) / 2;  // clamped to between 0 and 1
      float off_x = x - step_x * back, off_y = y - PLAYER_Y - step_y * back;
      any |= spent[k] = (off_x * off_x + off_y * off_y <= reach * reach) | (fabsf(x) > HALF_WIDTH + MARGIN * size) |
                        (fabsf(y) > HALF_HEIGHT + MARGIN * size);
    }
    unsigned bits = 0;
    for (int k = 0; any && k < GROUP; k++) bits |= spent[k] << k;
    while (bits) {
      int k = 31 - __builtin_clz(bits), i = first + k;
      bits -= 1u << k;
      if (i < w.size) {
        int last = --w.size;
        w.x[i] = w.x[last], w.y[i] = w.y[last], w.vx[i] = w.vx[last], w.vy[i] = w.vy[last];
        w.ax[i] = w.ax[last], w.ay[i] = w.ay[last];
      }
    }
  }
  wave->size = w.size;
}

// Returns the bullets live after it.
static long tick(int now) {
  if (now % delay == 0) fire(&waves[now / delay % wave_count]);
  for (int e = 0; e < emitters; e++) angles[e] += rotation * DT;
  long live = 0;
  for (int k = 0; k < wave_count; k++) {
    Wave *w = &waves[now & 1 ? k : wave_count - 1 - k];  // starting with what is still cached
    if (w->size == 0) continue;
    Row row = rows[++w->age];
    if (style == STEADY) move(*w, row, STEADY);
    if (style == WOBBLING) move(*w, row, WOBBLING);
    if (style == HOMING) move(*w, row, HOMING);
    if ((w->age - 1) % FORESIGHT == 0) find_groups(w);
    remove_spent(w, row.radius);
    if (w->age >= lifetime) w->size = 0;
    live += w->size;
  }
  return live;
}

static void *column(int count) {
  size_t bytes = (count + GROUP + 15) / 16 * 64;
  return memset(aligned_alloc(64, bytes), 0, bytes);
}

int main(int argc, char **argv) {
  if (argc != 11) {
    fputs("give STYLE EMITTERS SPOKES DELAY ROTATION SPEED LIFETIME ACCELERATION FRICTION RADIUS\n", stderr);
    return 2;
  }
  style = atoi(argv[1]), emitters = atoi(argv[2]), spokes = atoi(argv[3]), delay = atoi(argv[4]);
  rotation = atof(argv[5]), speed = atof(argv[6]), lifetime = atoi(argv[7]);
  acceleration = atof(argv[8]), friction = atof(argv[9]), radius = atof(argv[10]);

  int n = spokes * emitters;
  fill_rows();
  marks = column(n);
  angles = column(emitters);
  for (int e = 0; e < emitters; e++) angles[e] = fmod(e * 137.50776, 360);
  wave_count = (lifetime + delay - 1) / delay;
  waves = calloc(wave_count, sizeof *waves);
  for (int k = 0; k < wave_count; k++) {
    waves[k] = (Wave){column(n), column(n), column(n), column(n), column(n), column(n), .groups = column(n / GROUP)};
  }

  int now = 0;
  while (now < SETTLING) tick(now++);
  long live = 0;
  clock_t start = clock();
  while (now < (1 + ROUNDS) * SETTLING) live += tick(now++);
  printf("%.1f %.4f\n", (double)live / (ROUNDS * SETTLING), (double)(clock() - start) / CLOCKS_PER_SEC * 1e9 / live);
  return 0;
}
