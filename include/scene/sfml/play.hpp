#pragma once

// Another name for it.
#include <scene/play/play.hpp>
