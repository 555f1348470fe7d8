// The picture of a marble, which a socket shows too.
#pragma once

#include "view/paint.h"

extern const ModelShape MARBLE_MODEL[];
