/* One question that a request waits on: permission to use a host, or the value of a secret. It
 * floats over the canvas, takes no focus by itself and blocks nothing else. */
#pragma once

#include <adwaita.h>

#include "loam-session.h"

#define LOAM_TYPE_QUESTION_ROW (loam_question_row_get_type ())
G_DECLARE_FINAL_TYPE (LoamQuestionRow, loam_question_row, LOAM, QUESTION_ROW, AdwBin)

/* The title is that of the card that asks, or NULL. */
GtkWidget *loam_question_row_new (LoamSession *session, LoamQuestion *question, const char *title);
LoamQuestion *loam_question_row_get_question (LoamQuestionRow *self);
