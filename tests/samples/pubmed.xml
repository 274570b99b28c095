<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE PubmedArticleSet PUBLIC "-//NLM//DTD PubMedArticle//EN" "pubmed.dtd">
<PubmedArticleSet>
<PubmedArticle><MedlineCitation><PMID Version="1">101</PMID>
  <Article>
    <Journal><ISSN>0000-0027</ISSN><Title>Tides and reefs</Title><ISOAbbreviation>Tides Reefs</ISOAbbreviation>
      <JournalIssue><Volume>11</Volume><Issue>4</Issue><PubDate><MedlineDate>2020 Jan-Feb</MedlineDate></PubDate></JournalIssue>
    </Journal>
    <ArticleTitle>[<i>Kelp</i> &amp; CO<sub>2</sub> in cold water].</ArticleTitle>
    <Pagination><MedlinePgn>959-75</MedlinePgn></Pagination>
    <ELocationID EIdType="doi">10.5555/Tides_1</ELocationID>
    <Abstract><AbstractText Label="AIM">Kelp.</AbstractText><AbstractText Label="RESULTS">It drifts.</AbstractText></Abstract>
    <AuthorList>
      <Author><LastName>Venn</LastName><ForeName>Orla P</ForeName><Identifier Source="ORCID">0000-0000-0000-001X</Identifier>
        <AffiliationInfo><Affiliation>Lake University, Lima, Peru. Electronic address: venn@example.org.</Affiliation></AffiliationInfo>
      </Author>
      <Author><CollectiveName>KELP Consortium</CollectiveName></Author>
      <Author ValidYN="N"><LastName>Ordovz</LastName></Author>
      <Author><LastName>Ord&#xf3;vez</LastName><ForeName>Pía</ForeName>
        <AffiliationInfo><Affiliation>Shore Institute, Oslo, Norway.</Affiliation></AffiliationInfo>
      </Author>
    </AuthorList>
    <Language>eng</Language><PublicationTypeList><PublicationType>Review</PublicationType></PublicationTypeList>
  </Article>
  <MedlineJournalInfo><ISSNLinking>0000-0019</ISSNLinking></MedlineJournalInfo>
  <CommentsCorrectionsList><CommentsCorrections><PMID>999</PMID></CommentsCorrections></CommentsCorrectionsList>
  <MeshHeadingList><MeshHeading><DescriptorName>Kelp</DescriptorName></MeshHeading></MeshHeadingList>
  <KeywordList><Keyword>drift</Keyword></KeywordList>
  <InvestigatorList><Investigator><LastName>Hale</LastName></Investigator></InvestigatorList>
</MedlineCitation><PubmedData><ReferenceList><ReferenceList><Reference><Citation>Hale I. Reefs.</Citation>
  <ArticleIdList><ArticleId IdType="doi">10.5555/B</ArticleId><ArticleId IdType="pubmed">102</ArticleId></ArticleIdList>
</Reference></ReferenceList></ReferenceList></PubmedData></PubmedArticle>
<PubmedBookArticle><BookDocument><PMID>102</PMID><Book><BookTitle>Counting terns</BookTitle><PubDate><Year>2004</Year></PubDate>
  <AuthorList Type="editors"><Author><LastName>Hale</LastName></Author></AuthorList>
  <AuthorList Type="authors"><Author><CollectiveName>Tern Study Group</CollectiveName></Author></AuthorList>
</Book></BookDocument></PubmedBookArticle>
</PubmedArticleSet>
