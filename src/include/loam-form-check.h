/* The event by which a form asks whether one of its fields would take a text. It runs no handler
 * and changes nothing. If the field would not, the event's refusal says why. */
#pragma once

#include "loam-view.h"

LoamViewEvent *loam_form_check_new (LoamView *root, const LoamView *form, guint field,
                                    const char *text);
/* False for any other event. Either result may be NULL; the event owns the text. */
gboolean loam_form_check_get (const LoamViewEvent *event, guint *field, const char **text);
