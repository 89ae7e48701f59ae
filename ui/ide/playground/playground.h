/* The playground: a text that is saved with the world, to evaluate parts of, above the Transcript
 * and the variables. */
#pragma once

#include "ide/ide-page.h"

G_DECLARE_FINAL_TYPE (LoamPlaygroundPage, loam_playground_page, LOAM, PLAYGROUND_PAGE, LoamIdePage)
