#include "view/part.h"

#include "base/util.h"
#include "view/form.h"

/* For the kinds that have no widget of their own, and so are never built. */
const LoamPartClass loam_no_class = { NULL };

#define CLASS(ID, name, widget, ...) &loam_##widget##_class,
static const LoamPartClass *const classes[] = { LOAM_VIEW_KINDS (CLASS) };

static void
part_free (gpointer data)
{
  LoamPart *part = data;

  if (part->free_data)
    part->free_data (part->data);
  g_clear_pointer (&part->pending, loam_view_event_unref);
  loam_view_unref (part->node);
  g_free (part);
}

static GQuark
part_quark (void)
{
  static GQuark quark;

  if (quark == 0)
    quark = g_quark_from_static_string ("loam-part");
  return quark;
}

LoamPart *
loam_part_of (GtkWidget *widget)
{
  return g_object_get_qdata (G_OBJECT (widget), part_quark ());
}

static void
update_style (LoamPart *part, const LoamView *old)
{
  static const struct {
    LoamViewFlags flag;
    const char *css_class;
  } styles[] = {
    { LOAM_VIEW_DIM, "view-dim" },
    { LOAM_VIEW_BOLD, "view-bold" },
    { LOAM_VIEW_STRUCK, "view-struck" },
    { LOAM_VIEW_CLICKABLE, "view-clickable" },
    { LOAM_VIEW_DROP_TARGET, "view-drop-target" },
  };
  LoamViewFlags changed = part->node->flags ^ (old ? old->flags : 0);

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (changed & styles[i].flag)
      loam_widget_set_css_class (part->widget, styles[i].css_class,
                                 loam_part_has (part, styles[i].flag));
  if (g_strcmp0 (part->node->tooltip, old ? old->tooltip : NULL) != 0)
    gtk_widget_set_tooltip_text (part->widget, part->node->translated.tooltip
                                                   ? part->node->translated.tooltip
                                                   : part->node->tooltip);
  gtk_widget_set_sensitive (part->widget, !loam_part_has (part, LOAM_VIEW_DISABLED));
  loam_part_update_color (part, old);
}

static gboolean
value_is_news (const LoamPart *part, const LoamView *old)
{
  const LoamView *node = part->node;

  if (!old)
    return TRUE;
  if (part->pending)
    return g_strcmp0 (old->label, node->label) != 0 && !loam_view_is (old, LOAM_IS_EDITED);
  return old->value != node->value || g_strcmp0 (old->text, node->text) != 0;
}

static void
update (LoamPart *part, const LoamView *old)
{
  part->quiet = TRUE;
  update_style (part, old);
  if (part->klass->update)
    part->klass->update (part, old);
  loam_part_tint_text (part, old);
  if (value_is_news (part, old))
    loam_part_sync (part);
  loam_part_update_pointer (part);
  part->quiet = FALSE;
}

GtkWidget *
loam_part_build (LoamView *node, LoamSetting setting)
{
  LoamPart *part = g_new0 (LoamPart, 1);

  part->klass =
      setting & LOAM_IN_FORM && loam_form_types_in (node) ? &loam_typed_class : classes[node->kind];
  part->node = loam_view_ref (node);
  part->setting = setting;
  part->widget = part->klass->build (part);
  g_object_set_qdata_full (G_OBJECT (part->widget), part_quark (), part, part_free);
  update (part, NULL);
  return part->widget;
}

void
loam_part_patch (LoamPart *part, LoamView *node, LoamSetting setting)
{
  g_autoptr (LoamView) old = NULL;

  if (setting == part->setting && loam_view_equal (part->node, node))
    return;

  old = part->node;
  part->node = loam_view_ref (node);
  part->setting = setting;
  update (part, old);
}

void
loam_part_sync (LoamPart *part)
{
  gboolean was_quiet = part->quiet;

  part->quiet = TRUE;
  if (part->klass->sync)
    part->klass->sync (part);
  part->quiet = was_quiet;
}

void
loam_part_set_value (LoamPart *part, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  gboolean was_quiet = part->quiet;

  part->quiet = TRUE;
  part->klass->set_value (part, owned);
  part->quiet = was_quiet;
}

void
loam_part_connect (LoamPart *part, gpointer instance, const char *signal, GCallback handler)
{
  GClosure *closure = g_cclosure_new_swap (handler, part, NULL);

  /* A child that has the focus can outlive the widget that it was in. */
  g_object_watch_closure (G_OBJECT (part->widget), closure);
  g_signal_connect_closure (instance, signal, closure, FALSE);
}

void
loam_part_emit (LoamPart *part, LoamInput input, GVariant *value)
{
  g_autoptr (GVariant) owned = value ? g_variant_ref_sink (value) : NULL;
  g_autoptr (LoamViewEvent) event = NULL;
  LoamView *root = loam_part_get_root (part);

  if (part->quiet || !root || part->node->handle == 0)
    return;

  event = loam_view_event_new (root, part->node, input, owned);
  loam_part_send (part, event);
}

void
loam_part_emit_value (LoamPart *part)
{
  if (part->quiet)
    return;
  if (part->setting & LOAM_IN_FORM)
    loam_form_note_change (part);
  else
    loam_part_emit (part, LOAM_INPUT_ACTIVATE, part->klass->get_value (part));
}

gboolean
loam_part_has (const LoamPart *part, LoamViewFlags flags)
{
  return (part->node->flags & flags) != 0;
}

gboolean
loam_part_is_centered (const LoamPart *part)
{
  return loam_part_has (part, LOAM_VIEW_CENTER) || part->setting & LOAM_CENTERED;
}

const char *
loam_part_label (const LoamPart *part)
{
  if (part->node->translated.label)
    return part->node->translated.label;
  return part->node->label ? part->node->label : "";
}

const char *
loam_part_text (const LoamPart *part)
{
  return loam_view_shown_text (part->node);
}
