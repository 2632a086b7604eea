// Times libbulletml on one file: bulletml FILE TICKS EMITTERS WIDTH HEIGHT PLAYER_X PLAYER_Y
// Prints the bullet-ticks of a round, the nanoseconds for each in the best round, and the touches. The rank is 1.
//
// The host is as lean as the library allows: a bullet without actions is four floats, a velocity is worked out only
// after a change, and the test for the player is of a point and not of a swept step.
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlrunner.h>
// This header needs the two above.
#include <bulletml/bulletmlparser-tinyxml.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr int ROUNDS = 5;
constexpr float TOUCHING = 3;
constexpr float DEGREE = M_PI / 180;

// libbulletml has no guard against a script that never waits.
constexpr rlimit MOST_MEMORY{2'000'000'000, 2'000'000'000};
constexpr unsigned MOST_SECONDS = 120;

struct Dot {
  float x, y, stepX, stepY;
};

class Actor;

struct Field {
  float halfWidth, halfHeight, playerX, playerY;
  int tick = 0;
  long touches = 0;
  std::minstd_rand random{};
  std::vector<Dot> dots{};
  std::vector<std::unique_ptr<Actor>> emitters{}, actors{};

  // Returns whether the bullet is still in the arena.
  bool move(Dot& dot) {
    dot.x += dot.stepX;
    dot.y += dot.stepY;
    float toX = playerX - dot.x, toY = playerY - dot.y;
    touches += toX * toX + toY * toY <= TOUCHING * TOUCHING;
    return std::abs(dot.x) <= halfWidth && std::abs(dot.y) <= halfHeight;
  }

  void step();
};

// An emitter, or a bullet that has actions.
class Actor final : public BulletMLRunner {
 public:
  Dot dot;
  bool vanished = false;

  Actor(Field& field, BulletMLParser& file) : BulletMLRunner(&file), dot{}, field(field), degrees(180), speed(0) {}

  Actor(const Actor& parent, BulletMLState* actions, double degrees, double speed)
      : BulletMLRunner(actions), dot(parent.shot(degrees, speed)), field(parent.field), degrees(degrees), speed(speed) {}

  // Runs its script for a tick.
  void act() {
    run();
    if (changed) {
      dot = shot(degrees, speed);
      dot.stepX += driftX;
      dot.stepY -= driftY;
      changed = false;
    }
  }

 private:
  Field& field;
  double degrees, speed, driftX = 0, driftY = 0;
  bool changed = false;

  Dot shot(float heading, float pace) const {
    return {dot.x, dot.y, std::sin(heading * DEGREE) * pace, std::cos(heading * DEGREE) * pace};
  }

  void change(double& value, double to) {
    value = to;
    changed = true;
  }

  int getTurn() override { return field.tick; }
  double getRank() override { return 1; }
  double getRand() override { return field.random() / (std::minstd_rand::max() + 1.0); }
  double getDefaultSpeed() override { return 1; }
  double getAimDirection() override { return std::atan2(field.playerX - dot.x, field.playerY - dot.y) / DEGREE; }
  double getBulletDirection() override { return degrees - std::floor(degrees / 360) * 360; }
  double getBulletSpeed() override { return speed; }
  double getBulletSpeedX() override { return driftX; }
  double getBulletSpeedY() override { return driftY; }
  void doChangeDirection(double to) override { change(degrees, to); }
  void doChangeSpeed(double to) override { change(speed, to); }
  void doAccelX(double to) override { change(driftX, to); }
  void doAccelY(double to) override { change(driftY, to); }
  void doVanish() override { vanished = true; }
  void createSimpleBullet(double heading, double pace) override { field.dots.push_back(shot(heading, pace)); }

  void createBullet(BulletMLState* actions, double heading, double pace) override {
    field.actors.push_back(std::make_unique<Actor>(*this, actions, heading, pace));
  }
};

void Field::step() {
  for (size_t i = 0, old = actors.size(); i < old; i++) {
    actors[i]->act();
  }
  for (auto& emitter : emitters) {
    if (!emitter->vanished) {
      emitter->act();
      emitter->dot.x += emitter->dot.stepX;
      emitter->dot.y += emitter->dot.stepY;
    }
  }
  for (size_t i = dots.size(); i-- > 0;) {
    if (!move(dots[i])) {
      dots[i] = dots.back();
      dots.pop_back();
    }
  }
  for (size_t i = actors.size(); i-- > 0;) {
    if (!move(actors[i]->dot) || actors[i]->vanished) {
      std::swap(actors[i], actors.back());
      actors.pop_back();
    }
  }
  tick++;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 8) {
    std::fprintf(stderr, "usage: %s FILE TICKS EMITTERS WIDTH HEIGHT PLAYER_X PLAYER_Y\n", arguments[0]);
    return 2;
  }
  setrlimit(RLIMIT_AS, &MOST_MEMORY);
  alarm(MOST_SECONDS);
  auto number = [&](int at) { return std::stof(arguments[at]); };
  BulletMLParserTinyXML file(arguments[1]);
  file.build();

  Field field{number(4) / 2, number(5) / 2, number(6), number(7)};
  int ticks = number(2);
  long work = 0;
  std::chrono::duration<double, std::nano> best{INFINITY};
  for (int round = 0; round < ROUNDS; round++) {
    field.tick = 0;
    field.dots.clear();
    field.actors.clear();
    field.emitters.clear();
    std::generate_n(std::back_inserter(field.emitters), int(number(3)), [&] { return std::make_unique<Actor>(field, file); });
    work = 0;
    auto start = std::chrono::steady_clock::now();
    while (field.tick < ticks) {
      field.step();
      work += field.dots.size() + field.actors.size();
    }
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  std::printf("%ld %f %ld\n", work, best.count() / std::max(work, 1L), field.touches);
}
