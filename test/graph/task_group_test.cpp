#include <cstddef>
#include <scene/signal.hpp>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/on_exit.hpp"
#include "support/support.hpp"

using namespace support;

namespace {

struct Story : Bed {
    /// Moves the node for `length`, and says when it is over or unwound.
    Task walk(std::string name, double length) {
        const detail::OnExit unwound([&] { write("~" + name); });
        co_await node->run(Action::moveBy({length * 10, 0}, length));
        write(name);
    }

    Task failAfter(double delay) {
        co_await waitFor(delay);
        write("fails");
        throw std::runtime_error("tripped");
    }

    void won(std::size_t index) { write(std::to_string(index)); }

    Signal<> skip;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(graph_task_group, Story)

BOOST_AUTO_TEST_CASE(the_first_to_end_wins_and_the_losers_go_with_their_runs) {
    world.start(
        [&]() -> Task { won(co_await anyOf(walk("a", 3), waitFor(5.0), skip, node->run(Action::fadeOut(4.0)))); });
    world.scheduleOnce(1.0, [&] { skip.emit(); });
    frame(9.0);
    BOOST_TEST(log == "~a@1 2@1");
    BOOST_TEST(near(node->position().x, 10));
    BOOST_TEST(near(node->alpha(), 0.75));
}

BOOST_AUTO_TEST_CASE(of_several_at_one_instant_the_lowest_index_wins_however_deep) {
    world.start([&]() -> Task {
        won(co_await anyOf(walk("a", 1), waitFor(1.0)));
        won(co_await anyOf(allOf(anyOf(walk("b", 1))), waitFor(1.0)));
    });
    frame(9.0);
    BOOST_TEST(log == "a@1 ~a@1 0@1 b@2 ~b@2 0@2");
}

BOOST_AUTO_TEST_CASE(a_cancelled_run_has_ended_and_a_signal_is_heard_from_the_first_instant) {
    const auto shout = [&]() -> Task {
        skip.emit();
        co_await waitFor(1.0);
    };
    world.start([&]() -> Task {
        won(co_await anyOf(shout(), skip));
        won(co_await anyOf(waitFor(5.0), node->run(Action::wait(9.0))));
    });
    world.scheduleOnce(2.0, [&] { node->removeAllActions(); });
    frame(9.0);
    BOOST_TEST(log == "1@0 1@2");
}

BOOST_AUTO_TEST_CASE(all_of_waits_for_the_last_on_the_time_of_its_task) {
    world.start([&]() -> Task {
        co_await allOf(walk("a", 1), waitFor(2.0), walk("b", 1.5), nextFrame());
        write("all");
    });
    world.setSpeed(2);
    world.advance(3.0, 10);
    BOOST_TEST(log == "a@0.5 ~a@0.5 b@0.75 ~b@0.75 all@1");
}

BOOST_AUTO_TEST_CASE(cancelling_the_task_cancels_all_members_through_nested_groups) {
    const TaskRun task = world.start([&]() -> Task {
        const detail::OnExit unwound([&] { write("~outer"); });
        co_await allOf(anyOf(walk("a", 3), skip), node->run(Action::fadeOut(4.0)));
    });
    frame(1.0);
    task.cancel();
    BOOST_TEST(!node->hasActions());
    BOOST_TEST(log == "~a@1 ~outer@1");
}

BOOST_AUTO_TEST_CASE(a_member_that_throws_cancels_the_rest_and_the_task_gets_the_exception) {
    world.start([&]() -> Task {
        try {
            co_await allOf(walk("a", 3), anyOf(failAfter(1), skip));
        } catch (const std::runtime_error& error) {
            write(error.what());
        }
    });
    frame(9.0);
    BOOST_TEST(log == "fails@1 ~a@1 tripped@1");
}

BOOST_AUTO_TEST_CASE(a_member_that_cancels_its_task_may_use_that_tasks_variables_until_it_waits) {
    TaskRun task;
    const auto quit = [&](const std::string& word) -> Task {
        task.cancel();
        write(word);
        co_await allOf(node->run(Action::wait(5.0)), walk("never", 1));
    };
    task = world.start([&]() -> Task {
        const std::string word = "a word that is too long to be kept in place";
        const detail::OnExit unwound([&] { write("~outer"); });
        co_await allOf(anyOf(quit(word)));
    });
    frame(1.0);
    BOOST_TEST(log == "a word that is too long to be kept in place@0 ~outer@0");
    BOOST_TEST(!node->hasActions());
}

BOOST_AUTO_TEST_CASE(an_empty_task_is_refused) { CHECK_REJECTS("anyOf: a task", anyOf(Task(detail::TaskHandle()))); }

BOOST_AUTO_TEST_SUITE_END()
