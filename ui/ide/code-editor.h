/* An editor for Smalltalk, with its own scrolling and a line below that says what is wrong.
 *
 * Every position is an offset in bytes into the UTF-8 text, as the compiler counts; a range
 * excludes its end. The signal "changed" follows each edit by the user, which also clears the
 * problems and the highlight. Properties: "label" (for screen readers), "read-only",
 * "line-numbers", and "is-method" for text that begins with a selector and its arguments. */
#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#include "loam-code.h"

#define LOAM_TYPE_CODE_EDITOR (loam_code_editor_get_type ())
G_DECLARE_FINAL_TYPE (LoamCodeEditor, loam_code_editor, LOAM, CODE_EDITOR, AdwBin)

GtkTextBuffer *loam_code_editor_get_buffer (LoamCodeEditor *self);

/* Starts afresh: nothing to undo, nothing marked, not modified, and the cursor at the start. */
void loam_code_editor_set_text (LoamCodeEditor *self, const char *text);
char *loam_code_editor_dup_text (LoamCodeEditor *self);

/* The selection, else the cursor's line. start is set to where it begins. */
char *loam_code_editor_dup_selection (LoamCodeEditor *self, guint *start);

/* Puts the cursor there, or at the end if the text is shorter, and scrolls to it. */
void loam_code_editor_go_to (LoamCodeEditor *self, guint position);
void loam_code_editor_hide_completion (LoamCodeEditor *self);

void loam_code_editor_set_read_only (LoamCodeEditor *self, gboolean read_only);

/* Underlines the range and lists the message. The first error also takes the cursor. */
void loam_code_editor_add_problem (LoamCodeEditor *self, gboolean is_error, guint start, guint end,
                                   const char *message);
/* Of LoamCodeProblem, in place of those that it had. */
void loam_code_editor_show_problems (LoamCodeEditor *self, GPtrArray *problems);
void loam_code_editor_clear_problems (LoamCodeEditor *self);

/* Tints one range and scrolls to it. An empty range takes the tint away. */
void loam_code_editor_highlight (LoamCodeEditor *self, guint start, guint end);

/* What completion knows besides the text: the class whose slots are in scope, as "Counter" or
 * "Counter class", and more variables. Either may be NULL. It asks the session of the tool that the
 * editor is in. */
void loam_code_editor_set_scope (LoamCodeEditor *self, const char *class_name,
                                 const char *const *variables);

/* A query about the word at the cursor. The caller frees its text. */
LoamCodeQuery loam_code_editor_make_query (LoamCodeEditor *self);
const char *const *loam_code_editor_get_variables (LoamCodeEditor *self);
