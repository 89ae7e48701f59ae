/* A button that takes a file, from a file chooser or by a drop. The file is read on a thread of its
 * own. In a form it waits there to be submitted; alone, it goes straight to the handler. */

#include "base/compat.h"
#include "base/toasts.h"
#include "base/util.h"
#include "loam-files.h"
#include "view/form.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 24

typedef struct {
  GtkImage *icon;
  GtkLabel *name;
  GtkWidget *remove;
  GVariant *value;       /* A file, "" if the user removed it, or "()" for the node's own. */
  GCancellable *reading; /* While a file is being read. */
} FileField;

static void
stop_reading (FileField *field)
{
  g_cancellable_cancel (field->reading);
  g_clear_object (&field->reading);
}

static void
file_field_free (gpointer data)
{
  FileField *field = data;

  stop_reading (field);
  g_clear_pointer (&field->value, g_variant_unref);
  g_free (field);
}

static gboolean
wants_picture (const LoamPart *part)
{
  return part->node->min > 0;
}

/* ---- Showing ---- */

static const char *
invitation (LoamPart *part)
{
  if (!(part->setting & LOAM_IN_FORM) && *loam_part_label (part))
    return loam_part_label (part);
  return wants_picture (part) ? _ ("Choose Picture…") : _ ("Choose File…");
}

static void
show_icon (LoamPart *part, GBytes *picture)
{
  FileField *field = part->data;
  g_autoptr (GdkTexture) texture = picture ? loam_decode_image (picture) : NULL;

  gtk_image_set_pixel_size (field->icon, texture ? THUMBNAIL_SIZE : -1);
  if (texture)
    gtk_image_set_from_paintable (field->icon, GDK_PAINTABLE (texture));
  else
    gtk_image_set_from_icon_name (field->icon, wants_picture (part) ? "image-x-generic-symbolic"
                                                                    : "document-open-symbolic");
}

static void
show_file (LoamPart *part)
{
  FileField *field = part->data;
  gboolean is_own = g_variant_is_of_type (field->value, G_VARIANT_TYPE_UNIT);
  const char *name = is_own ? loam_part_text (part) : loam_file_value_get_name (field->value);
  g_autoptr (GBytes) picture = loam_file_value_dup_picture (field->value);
  gboolean has_file = name && *name != '\0';

  show_icon (part, is_own ? part->node->bytes : picture);
  gtk_label_set_label (field->name, has_file ? name : invitation (part));
  gtk_widget_set_visible (field->remove, has_file);
  gtk_accessible_update_property (GTK_ACCESSIBLE (part->control),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_label (field->name), -1);
}

static GVariant *
get_file (LoamPart *part)
{
  return g_variant_new_variant (((FileField *) part->data)->value);
}

static void
hold (LoamPart *part, GVariant *value)
{
  FileField *field = part->data;

  g_variant_ref_sink (value);
  g_clear_pointer (&field->value, g_variant_unref);
  field->value = value;
  stop_reading (field);
  show_file (part);
}

static void
set_file (LoamPart *part, GVariant *boxed)
{
  g_autoptr (GVariant) value = g_variant_get_variant (boxed);

  hold (part, value);
}

static void
sync_file (LoamPart *part)
{
  hold (part, g_variant_new ("()"));
}

/* ---- Taking a file ---- */

static void
read_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (LoamReading) reading = loam_read_file (file, cancellable, &error);

  if (reading)
    g_task_return_pointer (task, g_variant_ref_sink (loam_reading_to_value (reading)),
                           (GDestroyNotify) g_variant_unref);
  else
    g_task_return_error (task, error);
}

/* A part that has gone has cancelled its task, and is not touched. */
static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) value = g_task_propagate_pointer (G_TASK (result), &error);
  LoamPart *part = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_reading (part->data);
  if (value && part->setting & LOAM_IN_FORM) {
    hold (part, value);
    loam_part_emit_value (part);
    return;
  }
  show_file (part);
  if (value)
    loam_part_emit (part, LOAM_INPUT_ACTIVATE, value);
  else if (!loam_widget_is_gone (part->widget))
    loam_toast_show_text (part->widget, error->message);
}

static void
take_file (GtkWidget *widget, GFile *file)
{
  LoamPart *part = loam_part_of (widget);
  FileField *field = part->data;
  g_autoptr (GTask) task = NULL;

  stop_reading (field);
  field->reading = g_cancellable_new ();
  gtk_label_set_label (field->name, _ ("Reading…"));
  task = g_task_new (NULL, field->reading, on_read, part);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
}

gboolean
loam_file_field_is_reading (LoamPart *part)
{
  return part->klass == &loam_file_class && ((FileField *) part->data)->reading;
}

static void
on_choose (LoamPart *part)
{
  loam_compat_choose (part->widget, LOAM_CHOOSE_FILE,
                      wants_picture (part) ? _ ("Choose a Picture") : _ ("Choose a File"), NULL,
                      take_file);
}

static void
on_remove (LoamPart *part)
{
  gtk_widget_grab_focus (part->control);
  hold (part, *loam_part_text (part) ? g_variant_new_string ("") : g_variant_new ("()"));
  loam_part_emit_value (part);
}

static GdkDragAction
on_drag_entered (LoamPart *part)
{
  FileField *field = part->data;

  /* The button keeps its width, or it could move from under the pointer. */
  gtk_widget_set_size_request (GTK_WIDGET (field->name),
                               gtk_widget_get_width (GTK_WIDGET (field->name)), -1);
  gtk_label_set_label (field->name, _ ("Drop to Choose"));
  return GDK_ACTION_COPY;
}

static void
on_drag_left (LoamPart *part)
{
  FileField *field = part->data;

  gtk_widget_set_size_request (GTK_WIDGET (field->name), -1, -1);
  if (!field->reading)
    show_file (part);
}

static gboolean
on_dropped (LoamPart *part, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  on_drag_left (part);
  if (files && files->next)
    loam_toast_show_text (part->widget, _ ("Drop one file at a time here"));
  else if (files)
    take_file (part->widget, files->data);
  return files && !files->next;
}

/* ---- The class ---- */

static GtkWidget *
build_file (LoamPart *part)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/loam/view/file-field.ui");
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  FileField *field = part->data = g_new0 (FileField, 1);

  part->free_data = file_field_free;
  field->icon = loam_builder_get (builder, "icon");
  field->name = loam_builder_get (builder, "name");
  field->remove = loam_builder_get (builder, "remove");
  field->value = g_variant_ref_sink (g_variant_new ("()"));
  loam_labelled_new (part, loam_builder_get (builder, "root"));
  part->control = loam_builder_get (builder, "choose");
  loam_part_connect (part, part->control, "clicked", G_CALLBACK (on_choose));
  loam_part_connect (part, field->remove, "clicked", G_CALLBACK (on_remove));
  loam_part_connect (part, drop, "enter", G_CALLBACK (on_drag_entered));
  loam_part_connect (part, drop, "leave", G_CALLBACK (on_drag_left));
  loam_part_connect (part, drop, "drop", G_CALLBACK (on_dropped));
  gtk_widget_add_controller (part->control, GTK_EVENT_CONTROLLER (drop));
  return part->widget;
}

/* Alone, it is a button like any other, with its label on its face. */
static void
update_file (LoamPart *part, const LoamView *old)
{
  gboolean in_form = part->setting & LOAM_IN_FORM;

  loam_labelled_update (part, in_form);
  if (!in_form) {
    gtk_widget_set_visible (part->label, FALSE);
    gtk_label_set_max_width_chars (((FileField *) part->data)->name, -1);
  }
  if (old && g_strcmp0 (old->label, part->node->label) != 0)
    show_file (part);
}

const LoamPartClass loam_file_class = { build_file, update_file, sync_file, get_file, set_file };
