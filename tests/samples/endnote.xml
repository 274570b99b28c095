<?xml version="1.0" encoding="UTF-8" ?>
<xml><records>
<record><ref-type name="Journal Article">17</ref-type>
<contributors><authors><author><style face="normal">Venn, Orla P.</style></author><author>Ordóvez, Pía</author><author>Tern Birds Count,</author></authors></contributors>
<auth-address>[Venn, O.] Lake Univ, Lima, Peru. [Ordóvez, P.] Shore Inst, Oslo, Norway.&#xD;Venn, O (reprint author), Lake Univ, Lima, Peru.&#xD;venn@example.org</auth-address>
<titles><title><style face="italic">Kelp</style><style face="normal"> drift</style></title><secondary-title>Tides &amp; Reefs</secondary-title></titles>
<pages>959-75</pages><volume>11</volume><number>4</number><keywords><keyword>*Kelp/genetics</keyword></keywords>
<dates><year>2020</year></dates><isbn>0000-0019</isbn><accession-num>WOS:000000000000001</accession-num>
<notes>Times Cited: 12&#xD;Cited Reference Count: 66</notes><work-type>Review</work-type>
<electronic-resource-num>https://doi.org/10.5555/tides_1</electronic-resource-num><language>English</language></record>
<record><ref-type name="Book Section">5</ref-type>
<contributors><authors><author>Hale, Ida</author></authors><secondary-authors><author>Kerr, Otto</author></secondary-authors></contributors>
<titles><title>Counting terns</title><secondary-title>Shore Birds</secondary-title><tertiary-title>Lecture Notes on Kelp</tertiary-title></titles>
<dates><pub-dates><date>May 2021</date></pub-dates></dates></record>
</records></xml>
