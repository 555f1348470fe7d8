// The Vault: green marble and gold, with the lap inlaid in the floor.
#pragma once

#include "view/look.h"

extern const Look VAULT_LOOK;
