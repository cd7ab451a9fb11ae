// Moves along jumps, curves and paths.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <scene/base/geometry.hpp>
#include <scene/base/path.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/node.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "action/linear.hpp"
#include "base/check.hpp"
#include "graph/action_body.hpp"
#include "graph/motion.hpp"

namespace scene {

using namespace detail;

namespace {

/// The point at `progress` for a node that began at `from`, which is zero for a "by" step. Its x must not depend on
/// the y of `from`, nor its y on the x.
using Curve = std::function<Vec2(Vec2 from, double progress)>;

enum class Reversal : std::uint8_t {
    Wait,     ///< As for any "to" step.
    Mirror,   ///< The same points, backwards.
    Retrace,  ///< Backwards from where the move ended.
};

template <class Property>
class CurvedMove final : public Tween {
public:
    CurvedMove(std::string_view name, Mode mode, Reversal reversal, Curve curve, Duration duration)
        : Tween(duration, mode, false, name), name_(name), reversal_(reversal), curve_(std::move(curve)) {}

    [[nodiscard]] Target targetIn(Node& node) const override { return Property::targetIn(node); }

    [[nodiscard]] Vec2 value(const Node& /*node*/, Vec2 from, double progress) const override {
        return curve_(isTo() ? from : Vec2{}, progress);
    }

    [[nodiscard]] Action reversed() const override {
        if (reversal_ == Reversal::Wait) return Action::wait(length());
        Vec2 shift = reversal_ == Reversal::Retrace ? -curve_({}, 1) : Vec2{};
        if (std::is_same_v<Property, Rotation>) shift = {pi, 0};
        const auto backwards = [curve = curve_, shift, retraces = reversal_ == Reversal::Retrace](Vec2 from,
                                                                                                  double progress) {
            // A move whose first point is not the origin jumps there as it begins, so its reverse jumps back as it
            // ends.
            if (retraces && progress == 1) return shift;
            return curve(from, 1 - progress) + shift;
        };
        return makeAction<CurvedMove>(name_, isTo() ? Mode::To : Mode::By, reversal_, backwards, length());
    }

    [[nodiscard]] std::string_view name() const override { return name_; }

private:
    std::string_view name_;
    Reversal reversal_;
    Curve curve_;
};

Action curveBy(std::string_view name, Curve curve, Duration duration) {
    return makeAction<CurvedMove<Position>>(name, Tween::Mode::By, Reversal::Retrace, std::move(curve), duration);
}

Action curveTo(std::string_view name, Curve curve, Duration duration, Reversal reversal = Reversal::Wait) {
    return makeAction<CurvedMove<Position>>(name, Tween::Mode::To, reversal, std::move(curve), duration);
}

Curve jump(Vec2 end, double height, int jumps) {
    finite(end, "jump: the end point");
    finite(height, "jump: height");
    notNegative(jumps, "jump: jumps");
    return [=](Vec2 from, double progress) {
        const double hop = progress * jumps - std::floor(progress * jumps);
        return between(from, end, progress) + Vec2{0, 4 * height * hop * (1 - hop)};
    };
}

Curve bezier(Vec2 control1, Vec2 control2, Vec2 end) {
    for (const Vec2 point : {control1, control2, end}) finite(point, "bezier: each point");
    return [=](Vec2 from, double t) {
        const double s = 1 - t;
        return from * (s * s * s) + control1 * (3 * s * s * t) + control2 * (3 * s * t * t) + end * (t * t * t);
    };
}

/// Hermite pieces, with the end points doubled.
Curve spline(std::vector<Vec2> points, double tension) {
    require(!points.empty(), "spline: points", "must not be empty");
    for (const Vec2 point : points) finite(point, "spline: each point");
    const double reach = (1 - finite(tension, "spline: tension")) / 2;
    return [points = std::move(points), reach](Vec2 /*from*/, double progress) {
        const auto last = static_cast<double>(points.size() - 1);
        const auto at = [&](double index) { return points[static_cast<std::size_t>(std::clamp(index, 0.0, last))]; };
        const double place = std::clamp(progress, 0.0, 1.0) * last;
        const double i = std::floor(place);
        const double t = place - i;
        const Vec2 leaving = (at(i + 1) - at(i - 1)) * reach;
        const Vec2 arriving = (at(i + 2) - at(i)) * reach;
        return between(at(i), at(i + 1), t * t * (3 - 2 * t)) + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
    };
}

/// A path measured out, to be walked at an even speed. The gaps between subpaths take no time.
class Route {
public:
    explicit Route(const Path& path) {
        require(!path.isEmpty(), "follow: path", "must not be empty");
        for (const Path::Subpath& subpath : path.subpaths()) {
            const std::vector<Vec2>& points = subpath.points;
            for (std::size_t i = 1; i < points.size(); ++i) add(points[i - 1], points[i]);
            if (subpath.closed && points.size() > 1) add(points.back(), points.front());
        }
        const Vec2 only = path.subpaths().front().points.front();
        if (legs_.empty()) legs_.push_back({only, only, 0, 1});
    }

    [[nodiscard]] Vec2 point(double progress) const {
        const Leg& leg = legAt(progress);
        return between(leg.from, leg.to, (progress * legs_.back().end - leg.start) / (leg.end - leg.start));
    }

    /// The rotation that turns +y along the way.
    [[nodiscard]] double heading(double progress) const {
        const Leg& leg = legAt(progress);
        return leg.to == leg.from ? 0 : (leg.to - leg.from).angle() - pi / 2;
    }

private:
    struct Leg {
        Vec2 from;
        Vec2 to;
        double start;
        double end;
    };

    void add(Vec2 from, Vec2 to) {
        const double start = legs_.empty() ? 0 : legs_.back().end;
        if (start + from.distance(to) > start) legs_.push_back({from, to, start, start + from.distance(to)});
    }

    [[nodiscard]] const Leg& legAt(double progress) const {
        return *std::ranges::lower_bound(legs_.begin(), legs_.end() - 1, progress * legs_.back().end, {}, &Leg::end);
    }

    std::vector<Leg> legs_;
};

}  // namespace

Action Action::follow(const Path& path, bool asOffset, bool orientToPath, Duration duration) {
    const auto route = std::make_shared<const Route>(path);
    const Curve walk = [route](Vec2 /*from*/, double progress) { return route->point(progress); };
    const Action move =
        asOffset ? curveBy("follow", walk, duration) : curveTo("follow", walk, duration, Reversal::Mirror);
    if (!orientToPath) return move;
    const Curve turn = [route](Vec2 /*from*/, double progress) { return Vec2{route->heading(progress), 0}; };
    return group(move, makeAction<CurvedMove<Rotation>>("follow", Tween::Mode::To, Reversal::Mirror, turn, duration));
}

Action Action::followAtSpeed(const Path& path, bool asOffset, bool orientToPath, double speed) {
    return follow(path, asOffset, orientToPath, path.length() / positive(speed, "followAtSpeed: speed"));
}

Action Action::jumpBy(Vec2 delta, double height, int jumps, Duration duration) {
    return curveBy("jump", jump(delta, height, jumps), duration);
}

Action Action::jumpTo(Vec2 position, double height, int jumps, Duration duration) {
    return curveTo("jump", jump(position, height, jumps), duration);
}

Action Action::bezierBy(Vec2 control1, Vec2 control2, Vec2 delta, Duration duration) {
    return curveBy("bezier", bezier(control1, control2, delta), duration);
}

Action Action::bezierTo(Vec2 control1, Vec2 control2, Vec2 position, Duration duration) {
    return curveTo("bezier", bezier(control1, control2, position), duration);
}

Action Action::splineBy(std::vector<Vec2> points, double tension, Duration duration) {
    return curveBy("spline", spline(std::move(points), tension), duration);
}

Action Action::splineTo(std::vector<Vec2> points, double tension, Duration duration) {
    return curveTo("spline", spline(std::move(points), tension), duration, Reversal::Mirror);
}

}  // namespace scene
