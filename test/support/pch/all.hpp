#include "support/stage.hpp"
