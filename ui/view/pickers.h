/* The popovers in which a day or a time is picked. Each is many widgets, so it is made only when
 * its button is first opened: call these from the button's function for creating a popup. */
#pragma once

#include "view/part.h"

typedef void (*LoamPickedFunc) (LoamPart *part, GDateTime *picked);

/* The day, at which the calendar opens, may be NULL. The button is inside the part. */
void loam_prepare_day_picker (GtkMenuButton *button, GDateTime *day, LoamPickedFunc func,
                              LoamPart *part);
/* Offers each half hour. It opens at the time with those words, if there is one. */
void loam_prepare_time_picker (GtkMenuButton *button, const char *words, LoamPickedFunc func,
                               LoamPart *part);
