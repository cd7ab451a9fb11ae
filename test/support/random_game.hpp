#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace support {

/// A scene that does random things from a seed, and logs every call with its time and all that it could read.
class RandomGame : public Scene {
public:
    struct Thrown {};

    explicit RandomGame(std::uint64_t seed) : Scene({400, 300}) {
        threadRandom().seed(seed);  // A run that is finished outside the scene draws its ranged waits from this.
        random().seed(seed);
        nodes_.push_back(addChild<Node>());
        for (int i = 0; i < 7; ++i) nodes_.push_back(anyNode()->addChild<Node>());
        for (int i = 0; i < 12; ++i) startWork();
        // Keeps the game going when all else has been paused or cancelled.
        schedule(0.3, [this] { happen(-1); });
    }
    ~RandomGame() override {
        cleanup();
        for (const Ptr<Node>& node : nodes_) node->cleanup();
    }

    /// Plays for `length`, taking each frame's delta from `nextDelta`.
    template <class NextDelta>
    std::vector<std::int64_t> play(Duration length, NextDelta nextDelta) {
        clock().setPolicy(DeltaPolicy::none());
        for (Duration reading; elapsed() < length || interrupted_;) {
            reading = std::min(reading + nextDelta(), length);
            interrupted_ = false;
            try {
                update(reading);
            } catch (const Thrown&) {
                interrupted_ = true;
            }
            for (const Ptr<Node>& node : nodes_) static_cast<void>(node->position());  // As drawing would.
        }
        record(-2);
        return log_;
    }

protected:
    Ptr<Node> anyNode() { return random().element(nodes_); }
    void write(double value) { log_.push_back(std::bit_cast<std::int64_t>(value)); }

    virtual void record(int id) {
        log_.insert(log_.end(), {id, elapsed().ticks()});
        for (const Ptr<Node>& node : nodes_) {
            for (const double value : {node->position().x, node->position().y, node->zRotation(), node->xScale(),
                                       node->alpha(), node->speed()}) {
                write(value);
            }
            log_.push_back(node->isHidden() ? 1 : 0);
        }
    }

    void happen(int id) {
        record(id);
        if (log_.size() > 60'000) return;
        meddle(anyNode());
        if (random().chance(0.5)) startWork();
        if (random().chance(0.03)) throw Thrown{};
    }

private:
    Duration anyLength() { return random().chance(0.5) ? random().integer(1, 6) / 10.0 : random().uniform(0.05, 0.9); }
    Vec2 anyPoint() { return Vec2::fromAngle(random().uniform(0, 7)) * 100; }

    Action anyLeaf(bool maySetSpeed) {
        const Duration length = anyLength();
        const Vec2 point = anyPoint();
        switch (random().integer(0, maySetSpeed ? 12 : 10)) {
            case 0: return Action::moveBy(point, length);
            case 1: return Action::moveTo(point, length);
            case 2: return Action::moveToX(point.x, 0);
            case 3: return Action::rotateTo(point.x, length, true);
            case 4: return Action::scaleBy(1 + point.x / 1000, length);
            case 5: return Action::fadeOut(length);
            case 6: return Action::wait(length, length);
            case 7: return Action::jumpBy(point, 20, 2, length);
            case 8: return Action::blink(2, length);
            case 11: return Action::speedTo(random().element({0.0, 0.7, 2.0}), length);
            case 12: return Action::speedBy(point.x / 300, length);
            default: return Action::run([this, id = made_++] { happen(id); });
        }
    }

    Action anyAction(int depth, bool maySetSpeed = true) {
        if (depth == 0) return anyLeaf(maySetSpeed);
        const int kind = random().integer(0, 5);
        const Action a = anyAction(depth - 1, maySetSpeed && kind != 0);
        switch (kind) {
            case 0:
                return a.withTiming(
                    random().element({easing::sineInOut, easing::bounceOut, easing::elasticInOut, easing::backIn}));
            case 1: return a.withSpeed(random().uniform(0.5, 3));
            case 2: return Action::group(a, anyAction(depth - 1, maySetSpeed));
            case 3: return Action::repeat(a.reversed(), 2);
            default: return Action::sequence(a, anyAction(depth - 1, maySetSpeed));
        }
    }

    Task anyTask(int id) {
        for (int i = 0; i < 4; ++i) {
            co_await waitFor(anyLength());
            const Action action = anyAction(1);
            const ActionRun run = anyNode()->run(action);
            const bool finished = co_await run;
            happen(finished ? id : -id);
        }
    }

    void startWork() {
        const Ptr<Node> node = anyNode();
        const int id = made_++;
        const auto call = [this, id] { happen(id); };
        const std::string key = random().element({"", "", "a", "b"});
        const Duration length = anyLength();
        const Action action = anyAction(random().integer(0, 4));
        switch (random().integer(0, 5)) {
            case 0:
                timers_.push_back(
                    node->schedule(length, call, {.key = key, .range = length * (id % 2), .priority = id % 3 - 1}));
                break;
            case 1: node->scheduleOnce(length * (id % 2), call); break;
            case 2: node->start(anyTask(id)); break;
            case 3:
                runs_.push_back(node->run(Action::repeatForever(Action::sequence(action, Action::wait(length))), key));
                break;
            default: runs_.push_back(node->run(action, key, call));
        }
    }

    void meddle(const Ptr<Node>& node) {
        const Ptr<Node> other = anyNode();
        const Timer timer = random().element(timers_);
        const ActionRun run = random().element(runs_);
        switch (random().integer(0, 19)) {
            case 0: return node->setPaused(random().chance(0.4));
            case 1: return node->setSpeed(random().element({0.0, 0.37, 1.0, 1.0, 3.0}));
            case 2: return node->setUnscaled(random().chance());
            case 3: return node->setPosition(anyPoint());
            case 4: return node->setScale(1.5);
            case 5: return random().chance() ? node->detach() : node->removeFromParent();
            case 6: return other->inParentHierarchy(node) ? node->cleanup() : node->moveToParent(other);
            case 7: return timer.cancel();
            case 8: return timer.isPaused() ? timer.resume() : timer.pause();
            case 9: return timer.setInterval(anyLength());
            case 10: return run.cancel();
            case 11: return run.finishNow();
            default:
                if (!node->parent()) addChild(node);
        }
    }

    std::vector<Ptr<Node>> nodes_;
    std::vector<Timer> timers_{1};
    std::vector<ActionRun> runs_{1};
    std::vector<std::int64_t> log_;
    int made_ = 1;
    bool interrupted_ = false;
};

/// Checks that a `Game` gives one log at every frame rate and with ragged frames. Returns the log's length.
template <class Game>
std::size_t checkSameAtEveryRate(std::uint64_t seed, Duration length) {
    Random ragged(seed);
    const auto expected =
        Game(seed).play(length, [&] { return Duration(ragged.element({0.0, 1e-4, 0.02, 0.9}) * ragged.uniform()); });
    for (const int rate : {5, 30, 60, 144, 165}) {
        const auto actual = Game(seed).play(length, [&] { return Rate(rate).periods(1); });
        BOOST_TEST_REQUIRE((actual == expected), "seed " << seed << " differs at " << rate << " Hz");
    }
    return expected.size();
}

}  // namespace support
