/* How each kind of card is named and tinted. */
#pragma once

#include <gtk/gtk.h>

#include "loam-card.h"

#define LOAM_N_CARD_KINDS (LOAM_CARD_GROUP + 1)

const char *loam_kind_get_label (LoamCardKind kind); /* Translated. */
const char *loam_kind_get_icon_name (LoamCardKind kind);
/* A card with no better title has the English name of its kind, which is translated here. */
const char *loam_card_get_shown_title (const LoamCard *card);

/* The colour that the style sheet gives its header, at full strength; FALSE for a plain one. */
gboolean loam_kind_get_tint (LoamCardKind kind, GdkRGBA *tint);

/* A group's backdrop, in the current style. Both are opaque. */
void loam_kind_get_group_colors (GdkRGBA *fill, GdkRGBA *border);
