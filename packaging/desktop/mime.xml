<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <comment xml:lang="de">Life-Muster (RLE)</comment>
    <comment xml:lang="es">Patrón de Life (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <!-- Outweighs image/rle, a bitmap format. -->
    <glob pattern="*.rle" weight="60"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
  </mime-type>
  <mime-type type="application/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <comment xml:lang="de">Life-Muster (Klartext)</comment>
    <comment xml:lang="es">Patrón de Life (texto plano)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
    <magic><match type="string" offset="0" value="!Name:"/></magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <comment xml:lang="de">Life-Muster (Macrocell)</comment>
    <comment xml:lang="es">Patrón de Life (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
  </mime-type>
  <mime-type type="application/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <comment xml:lang="de">Life-Muster (Life 1.05 oder 1.06)</comment>
    <comment xml:lang="es">Patrón de Life (Life 1.05 o 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
  </mime-type>
  <mime-type type="application/x-life-mcell">
    <comment>Life pattern (MCell)</comment>
    <comment xml:lang="de">Life-Muster (MCell)</comment>
    <comment xml:lang="es">Patrón de Life (MCell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mcl"/>
    <magic><match type="string" offset="0" value="#MCell"/></magic>
  </mime-type>
</mime-info>
