<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/prompt">
    <file>system.md</file>
    <file>tools.json</file>
  </gresource>
</gresources>
