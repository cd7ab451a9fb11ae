#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <scene/base/ptr.hpp>
#include <scene/graph/node.hpp>
#include <string_view>
#include <type_traits>

namespace scene {

namespace detail {

struct CustomClass {
    Ptr<Node> (*make)();
    std::function<void(Node&)> didLoad;
};

void addCustomClass(std::string_view name, CustomClass custom);

}  // namespace detail

/// From now on, each node of an `.sks` file that has the custom class `name` is made as a `T`, unless
/// `LoadOptions::makeNode` makes it. Any thread may call this. Throws std::invalid_argument for an empty name.
///
/// `didLoad` is a member function of `T`, or takes a `T&`. It is called once the whole file's values and nodes are in
/// place, children first, and so takes the place of `init(coder:)`.
template <std::derived_from<Node> T>
    requires std::default_initializable<T>
void registerClass(std::string_view name, std::function<void(std::type_identity_t<T>&)> didLoad = {}) {
    const auto make = []() -> Ptr<Node> { return std::make_shared<T>(); };
    detail::addCustomClass(name, {make, [hook = std::move(didLoad)](Node& node) {
                                      if (hook) hook(dynamic_cast<T&>(node));
                                  }});
}

}  // namespace scene
