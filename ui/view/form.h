/* What a form and its fields know of each other. */
#pragma once

#include "view/part.h"

/* Whether a form shows that field as a line of text, with loam_typed_class. */
gboolean loam_form_types_in (const LoamView *field);

/* The user has changed a field of a form. */
void loam_form_note_change (LoamPart *field);
/* What was typed in the form is no longer kept as a draft. */
void loam_form_give_up (LoamPart *part);
/* Opens the field's form, if it is folded. */
void loam_form_reveal (LoamPart *field);
/* For two widgets that show the same form. */
void loam_form_fold_like (LoamPart *part, const LoamPart *other);
/* The user has left the field. It is marked if the world cannot read its text. */
void loam_form_check (LoamPart *field, const char *text);
/* Answers whether the form has a field with that label. */
gboolean loam_form_focus_field (LoamPart *part, const char *label);
/* Enter was pressed in the field. */
void loam_form_enter (LoamPart *field);

/* problems.c: words that say what is wrong with an input. */
GtkWidget *loam_problem_label_new (const char *words);
void loam_part_mark_wrong (LoamPart *part, const char *words); /* NULL takes the mark away. */
/* For a control that stands alone: answers a column of its widget, with room for such words. */
GtkWidget *loam_part_add_problem_line (LoamPart *part);
void loam_part_show_problem (LoamPart *part, const char *words); /* NULL hides them. */

/* file-field.c. False for any other kind of part. */
gboolean loam_file_field_is_reading (LoamPart *part);
