#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <scene/base/callback.hpp>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/fwd.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/time/duration.hpp>
#include <scene/time/frame_clock.hpp>
#include <string_view>

#include "graph/node_access.hpp"
#include "graph/roster.hpp"
#include "schedule/timeline.hpp"

namespace scene::detail {

/// What the graph needs of a physics world.
class Simulation {
public:
    virtual ~Simulation() = default;
    /// In the scene's points a second squared.
    [[nodiscard]] virtual Vec2 fieldAcceleration(Vec2 position, Vec2 velocity, std::uint32_t mask) const = 0;
    /// Outlines, with a painter in the scene's coordinates.
    virtual void paintBodies(const Painter& painter) const = 0;
    virtual void paintFields(const Painter& painter) const = 0;
};

class Speaker;

/// What a scene needs of the view that presents it.
class Presenter {
public:
    /// Null while `scene` waits under another on the view's stack.
    virtual View* viewShowing(const Scene& scene) = 0;
    /// Null if nothing can be heard.
    virtual Speaker* speaker() = 0;
    virtual void scaleModeDidChange(Scene& scene) = 0;

protected:
    ~Presenter() = default;
};

/// Callbacks from any thread, for the start of the next frame.
class Mailbox {
public:
    void post(Callback callback);
    /// Runs those that were posted before this call. After an exception, the rest stay.
    void deliver();
    /// Destroys those that wait, and any that their destructors post.
    void clear();

private:
    std::mutex mutex_;
    std::deque<Callback> callbacks_;
};

/// A scene's timeline, and all else that it keeps.
struct SceneState : Timeline {
    /// Also while the scene is being destroyed, when its own clock has left the timeline.
    static SceneState& of(const Scene& owner) { return *owner.state_; }

    explicit SceneState(Scene& owner) : scene(owner) {}

    /// One frame of a given length, for a view or a test.
    void step(Duration frameReading, Duration frameDelta, std::string_view caller) {
        const Busy busy(*this, caller);
        scene.runFrame(frameReading, frameDelta);
    }

    // The parts of a frame around the timeline's, for a view that runs two scenes at once.
    void openFrame(Duration frameReading, Duration frameDelta);
    void callEarlyHooks();
    void callLateHooks();

    Scene& scene;
    FrameClock frameClock;
    Duration reading;
    Duration delta;
    /// While the hooks before or after the timeline's events run.
    bool isAmongHooks = false;
    /// Since the scene's `unscheduleUpdate`.
    bool skipsOwnUpdate = false;

    Mailbox mailbox;
    Roster updated;
    Roster constrained;
    Roster finishing;

    /// Scene time, for input; and scene time less the scene's pauses, for physics.
    LocalClock steadyClock;
    LocalClock worldClock;
    /// Seeds for what is simulated per frame, kept apart so that it cannot disturb the streams of timers and runs.
    std::uint64_t effectsSeeded = 0;

    Size size;
    ScaleMode scaleMode = ScaleMode::Fill;
    Vec2 anchorPoint;
    Color backgroundColor{0.15, 0.15, 0.15};
    Ptr<CameraNode> camera;
    Presenter* presenter = nullptr;
    bool hasLoaded = false;
    std::unique_ptr<Simulation> simulation;
};

/// Null for a node that is in no scene.
inline SceneState* sceneStateOf(const Node& node) {
    return static_cast<SceneState*>(NodeAccess::clock(node).timeline());
}
inline SceneState& stateOf(const Scene& scene) { return SceneState::of(scene); }

}  // namespace scene::detail
