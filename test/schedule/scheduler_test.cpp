#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "support/seeds.hpp"
#include "support/support.hpp"

using namespace support;

namespace {

/// The rules of the timeline, in the plainest form: a list that is searched for the first call each time.
class ListModel {
public:
    [[nodiscard]] Duration now() const { return now_; }
    void add(Duration delay, Duration interval, int count, int priority, std::function<void()> call) {
        timers_.push_back({now_ + delay, interval, count, priority, std::move(call)});
    }
    void cancel(std::size_t index) { timers_[index].left = 0; }
    void advance(Duration delta) {
        const Duration end = now_ + delta;
        while (true) {
            Entry* first = nullptr;
            for (Entry& timer : timers_) {
                if (timer.left == 0 || timer.due > end) continue;
                if (!first || std::tie(timer.due, timer.priority) < std::tie(first->due, first->priority))
                    first = &timer;
            }
            if (!first) break;
            now_ = std::exchange(first->due, first->due + first->interval);
            --first->left;
            std::function(first->call)();
        }
        now_ = end;
    }

private:
    struct Entry {
        Duration due;
        Duration interval;
        int left;
        int priority;
        std::function<void()> call;
    };
    std::vector<Entry> timers_;
    Duration now_;
};

class Real : public Scheduler {
public:
    void add(Duration delay, Duration interval, int count, int priority, std::function<void()> call) {
        timers_.push_back(schedule(interval, std::move(call), {.delay = delay, .count = count, .priority = priority}));
    }
    void cancel(std::size_t index) { timers_[index].cancel(); }

private:
    std::vector<Timer> timers_;
};

template <class Subject>
std::vector<std::int64_t> play(std::uint64_t seed) {
    Subject subject;
    Random random(seed);
    std::vector<std::int64_t> calls;
    int made = 0;
    // From single ticks to beyond the reach of the wheel, with many ties.
    const auto length = [&] {
        return random.element({Duration::fromTicks(1), Duration(0.0002), Duration(0.25), Duration(1.5)}) *
               random.integer(1, 8);
    };
    std::function<void()> add = [&] {
        const int id = made++;
        const Duration delay = random.chance(0.2) ? Duration() : length();
        const Duration interval = length();
        const int count = random.integer(1, 6);
        subject.add(delay, interval, count, random.element({0, 0, 0, 0, -1, 1}), [&, id] {
            calls.insert(calls.end(), {id, subject.now().ticks()});
            if (random.chance(0.3)) subject.cancel(static_cast<std::size_t>(random.integer(0, made - 1)));
            if (made < 600 && random.chance(0.4)) add();
        });
    };
    for (int i = random.integer(1, 300); i > 0; --i) add();
    while (subject.now() < Duration(90.0)) subject.advance(length());
    return calls;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(schedule_scheduler)

BOOST_AUTO_TEST_CASE(it_makes_the_same_calls_as_a_plain_list) {
    for (std::uint64_t seed = 0; seed < seedCount(60); ++seed) {
        BOOST_TEST_REQUIRE((play<Real>(seed) == play<ListModel>(seed)), "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(it_has_keys_and_refuses_bad_advances) {
    Scheduler scheduler;
    scheduler.schedule(1.0, [&] { scheduler.advance(1.0); }, {.key = "k"});
    CHECK_REJECTS("delta", scheduler.advance(-1.0));
    CHECK_THROWS(std::logic_error, "inside a frame", scheduler.advance(1.5));
    BOOST_TEST(scheduler.isScheduled("k"));
    scheduler.unscheduleAll();
    BOOST_TEST(!scheduler.isScheduled("k"));
}

BOOST_AUTO_TEST_CASE(a_callback_may_destroy_the_scheduler) {
    auto scheduler = std::make_unique<Scheduler>();
    const Timer timer = scheduler->schedule(1.0, [&] { scheduler.reset(); });
    scheduler->advance(5.0);
    BOOST_TEST(timer.fireCount() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
