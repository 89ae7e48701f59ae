/* The question before Forget Permanently. */
#pragma once

#include "base/compat.h"
#include "loam-card.h"

/* As loam_compat_confirm(), with the card's id as the data. */
void loam_confirm_forgetting (GtkWidget *parent, const LoamCard *card, LoamConfirmFunc confirmed);
