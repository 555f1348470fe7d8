// Included ahead of cJSON's source.
#pragma once

#include <stdlib.h>

#include "base/decimal.h"

#define strtod decimal_parse
