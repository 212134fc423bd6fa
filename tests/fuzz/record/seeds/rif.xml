<?xml version="1.0" encoding="UTF-8"?>
<database><rule id="1" name="Taraguchi-10"/><player id="1" name="A" surname="B&amp;C"/>
<tournament id="1" name="Cup" start="2026-03-09"/>
<game rule="1" tournament="1" black="1" white="2" bresult="0.5"><move>1. h8 h9 -- j9</move><info>x</info></game></database>
