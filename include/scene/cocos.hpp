#pragma once

// Cocos2d-x's spellings and units for actions, in the namespace `scene::cocos`. It needs only `scene-core`.
#include <scene/cocos/actions.hpp>
#include <scene/cocos/eases.hpp>
#include <scene/core.hpp>
