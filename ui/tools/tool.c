#include "tools/tool.h"

typedef struct {
  LoamSession *session;
  gboolean is_stale;
} LoamToolPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LoamTool, loam_tool, ADW_TYPE_BIN)

LoamSession *
loam_tool_get_session (LoamTool *self)
{
  LoamToolPrivate *priv = loam_tool_get_instance_private (self);

  return priv->session;
}

void
loam_tool_open (LoamTool *self, LoamSession *session)
{
  LoamToolPrivate *priv = loam_tool_get_instance_private (self);

  priv->session = session;
  if (LOAM_TOOL_GET_CLASS (self)->opened)
    LOAM_TOOL_GET_CLASS (self)->opened (self);
}

void
loam_tool_note_change (LoamTool *self)
{
  LoamToolPrivate *priv = loam_tool_get_instance_private (self);

  priv->is_stale = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (!priv->is_stale && priv->session && LOAM_TOOL_GET_CLASS (self)->world_changed)
    LOAM_TOOL_GET_CLASS (self)->world_changed (self);
}

void
loam_tool_close (LoamTool *self)
{
  LoamToolPrivate *priv = loam_tool_get_instance_private (self);

  if (LOAM_TOOL_GET_CLASS (self)->closing)
    LOAM_TOOL_GET_CLASS (self)->closing (self);
  priv->session = NULL;
}

static void
loam_tool_map (GtkWidget *widget)
{
  LoamToolPrivate *priv = loam_tool_get_instance_private (LOAM_TOOL (widget));

  GTK_WIDGET_CLASS (loam_tool_parent_class)->map (widget);
  if (priv->is_stale)
    loam_tool_note_change (LOAM_TOOL (widget));
}

static void
loam_tool_class_init (LoamToolClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = loam_tool_map;
}

static void
loam_tool_init (LoamTool *self)
{
}
