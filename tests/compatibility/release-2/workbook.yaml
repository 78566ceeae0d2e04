extends: vault
name: From a workbook
include: [loot.xlsx]
