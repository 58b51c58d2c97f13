<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kerbside-project">
    <comment>Kerbside project</comment>
    <sub-class-of type="application/json"/>
    <icon name="kerbside"/>
    <glob pattern="*.kerbside"/>
  </mime-type>
  <mime-type type="application/x-kerbside-level">
    <comment>Kerbside level</comment>
    <sub-class-of type="application/json"/>
    <icon name="kerbside"/>
    <glob pattern="*.level.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-kerbside-run">
    <comment>Kerbside fleet run</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="kerbside"/>
    <glob pattern="*.kerbrun"/>
  </mime-type>
</mime-info>
