/* Operating a tree's controls without a window: by label, and for trials. */
#pragma once

#include "loam-util.h"
#include "loam-view.h"

#define LOAM_CONTROL_ERROR (loam_control_error_quark ())
GQuark loam_control_error_quark (void);

typedef enum {
  LOAM_CONTROL_ERROR_NOT_FOUND,
  LOAM_CONTROL_ERROR_DISABLED,
  LOAM_CONTROL_ERROR_VALUE,
} LoamControlError;

/* The event for "loam press". The nth counts from 1, and 0 means the first. The value may be NULL.
 * An error lists the labels that there are, or says what the control takes. */
LoamViewEvent *loam_view_press (LoamView *root, const char *label, guint nth, const char *value,
                                GError **error);

/* An array of LoamViewEvent, which it owns: a plausible use of each enabled control, key, tick,
 * click and drop target. Of a list's rows only the first and the last are sampled. */
GPtrArray *loam_view_sample_events (LoamView *root);
/* Whether its sample has no value, because only its field knows one that would be taken. */
gboolean loam_view_makes_own_sample (const LoamView *node);
